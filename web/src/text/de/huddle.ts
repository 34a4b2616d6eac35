import type { Translation } from "../catalogue";
import type english from "../en/huddle";

export default {
  huddle: "Absprache",
  timeLeft: "Zeit bis zum Austeilen",
  dealSoon: "Gleich wird ausgeteilt.",
  ourSignals: { one: "Euer Geheimzeichen", other: "Eure {count} Geheimzeichen" },
  signalHow: "Es heißt „Ich habe vier gleiche!“ Tippe zum Üben darauf.",
  rehearse: "Üben: {signal}",
  decoys: "Jede andere Geste ist eine Finte, die eure Gegner täuscht.",
  suggest: "Anderes",
  chooseSignals: "Wählen…",
  editSignals: "Zeichen wählen",
  gestures: "Gesten",
  step: "Schritt {step}: {gesture}",
  addStep: "Zweiter Schritt",
  addSignal: "Noch ein Zeichen",
  dropStep: "Zweiten Schritt entfernen: {signal}",
  dropSignal: "Zeichen entfernen: {signal}",
  useSignals: "Diese Zeichen nehmen",
  habit: "eine Marotte",
  habitsHow:
    "zeigt die Marotten deiner Krabbe, die sie von allein macht. Zwei Marotten hintereinander sind das unauffälligste Zeichen. Euer Zeichen gibt sie nie aus Versehen.",
  habitsOf: "Marotten von {name}: {habits}.",
  realSignal: "Vereinbart ein Zeichen",
  botAgrees: "Dein Team: du und {names}. Bots lernen jedes Zeichen.",
  whispers: "Nachrichten deines Teams",
  whisper: "Flüstere deinem Team zu",
  send: "Senden",
  ready: "Bereit",
  waitCount: { one: "Wir warten auf {count} Person.", other: "Wir warten auf {count} Personen." },
  allReady: "Alle sind bereit.",
  huddling: "Die Teams vereinbaren ihre Geheimzeichen.",
  realSignalHow:
    "Es heißt „Ich habe vier gleiche!“ Lautlos, ohne Worte und Zahlen, für alle sichtbar.",
  nameTeam: "Gebt eurem Team einen Namen",
  nameTeamHow: "Alle sehen ihn, und er bleibt, solange ihr zusammen spielt.",
} satisfies Translation<typeof english>;
