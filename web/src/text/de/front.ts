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
  where: "Wo sind alle?",
  "where.tv": "In einem Raum, und dies ist der Fernseher",
  "where.tv.hint": "Alle spielen am Handy, auch du.",
  "where.phones": "In einem Raum, nur mit Handys",
  "where.phones.hint": "Du spielst an diesem Gerät.",
  "where.call": "In einem Videoanruf",
  "where.call.hint": "Zeichen gebt ihr in die Kamera.",
  "where.apart": "Getrennt",
  "where.apart.hint": "Eure Krabben geben die Zeichen.",
} satisfies Translation<typeof english>;
