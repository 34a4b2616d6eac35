import "./theme.css";
import "./parts/screen.css";
import "./parts/controls.css";
import "./parts/people.css";
import "./parts/sheet.css";
import { render } from "preact";
import { App } from "./App";
import { preferredLanguage, speak } from "./text";

// If the player's language cannot be fetched, English is better than a blank page.
speak(preferredLanguage())
  .catch(() => {})
  .then(() => render(<App />, document.getElementById("page") as HTMLElement));
