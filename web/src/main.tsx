import "./theme.css";
import "./parts/section.css";
import "./parts/controls.css";
import "./parts/people.css";
import "./parts/sheet.css";
import { render } from "preact";
import { App, loadFront } from "./App";
import { keepFocus } from "./browser/focus";
import { readRoute } from "./browser/route";
import { preferredLanguage, speak } from "./text";

async function start(page: HTMLElement) {
  keepFocus();
  // If the player's language cannot be fetched, English is better than a blank page.
  const words = speak(preferredLanguage()).catch(() => speak("en"));
  // Along with the words, so that it costs no round trip of its own.
  const front = readRoute(location, history.state).page === "front" && loadFront().catch(() => {});
  await Promise.all([words, front]);
  render(<App />, page);
}

// In a browser that is too old, a notice has taken its place.
const page = document.getElementById("page");
if (page) start(page);
