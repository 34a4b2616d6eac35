/** Every unit test starts in English. */

import { speak } from ".";

await speak("en");
