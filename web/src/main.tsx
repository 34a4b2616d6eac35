import { preferredLanguage, speak } from "./text";

await speak(preferredLanguage());
