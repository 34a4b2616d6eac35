import type { Translation } from "../catalogue";
import type english from "../en/menu";

export default {
  "remove.sure": "{name} aus dem Raum entfernen? Im Spiel übernimmt ein Bot den Platz.",
  toLobby: "Teams oder Optionen ändern",
  menu: "Menü",
  menuAndRules: "Menü und Regeln",
  signal: "Zeichen vergessen?",
  rules: "Regeln",
  players: "Leute",
  room: "Raum",
  pause: "Pause",
  endGame: "Spiel beenden",
  "endGame.sure": "Niemand gewinnt, und alle kehren in die Lobby zurück.",
  leave: "Verlassen",
  "leave.sure": "Diesen Raum verlassen?",
  "leave.playing": "Ein Bot übernimmt deinen Platz endgültig.",
  lock: "Raum sperren",
  "lock.hint": "Niemand Neues kommt hinein. Mitspielende können zurück, auch mit neuem Gerät.",
  hideCode: "Code verbergen",
  "hideCode.hint": "Auf allen Bildschirmen, zum Streamen.",
  queue: "Im nächsten Spiel mitspielen",
  "queue.hint": "Wenn ein Platz frei ist.",
  "ask.take_over": "Übernehmen",
  "ask.recover": "Das bin ich",
  asked: "Gefragt…",
  makeHost: "Zum Host",
  "makeHost.sure": "{name} wird Host, und du bist es nicht mehr.",
  screens: "Bildschirme",
  screen: "TV {number}",
  "screen.of": "geöffnet von {name}",
  "screen.sure": "{name} zeigt diesen Raum dann nicht mehr. Sperr den Raum, damit es so bleibt.",
  "ask.recover.sure":
    "Bist du {name}, an einem anderen Gerät? Wenn es jemand bestätigt, spielst du als {name} weiter, und {me} verlässt den Raum.",
  "makeHost.loan": "{name} vertritt den Host, bis er zurück ist.",
  "leave.untold":
    "Die Verbindung fehlt, der Raum weiß also nichts davon. Dein Platz bleibt deiner, und du giltst als abwesend.",
  signOut: "Andere Geräte abmelden",
  "signOut.sure": {
    one: "Das später hinzugefügte Gerät kann nicht mehr als du spielen.",
    other: "Die {count} später hinzugefügten Geräte können nicht mehr als du spielen.",
  },
} satisfies Translation<typeof english>;
