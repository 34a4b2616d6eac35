import type { Translation } from "../catalogue";
import type english from "../en/front";

export default {
  tagline: "Sammle vier Krabben. Gib dein Zeichen. Lass dich nicht erwischen.",
  playBots: "Mit Bots spielen",
  hostGame: "Spiel eröffnen",
  backToGame: "Zurück in deinen letzten Raum",
  learn: "Spielen lernen",
  replayFile: "Datei abspielen",
  unofficial: "Eine inoffizielle Version von You’ve Got Crabs.",
  soloOptions: "Bots, Modus und Tisch wählen",
  tableSize: "Spieler am Tisch",
  size: "{size} Spieler",
  progress: "Leiter und deine Spiele",
  ladder: "Leiter",
} satisfies Translation<typeof english>;
