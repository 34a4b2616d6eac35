import type { Translation } from "../catalogue";
import type english from "../en/review";

export default {
  title: "Dein Spiel",
  unsignalled: "Du hattest {seconds}\u00a0s lang vier gleiche, ohne ein Zeichen zu geben.",
  uncalled: "Du hattest {seconds}\u00a0s lang vier gleiche, und dein Team hat nicht gerufen.",
  broke: "Du hattest vier gleiche und hast eine weggetauscht.",
  missed: {
    one: "{name} hatte vier gleiche, und du hast das Zeichen verpasst.",
    other: "{name} hatte vier gleiche, und du hast das Zeichen {count}-mal verpasst.",
  },
  read: "Du hast ein Zeichen ({signal}) {count}-mal für Krabben benutzt, und beim letzten Mal schlug {name} zu.",
  ruled_out: "Du hast bei {name} auf Krabben getippt, doch die offenen Karten schlossen das aus.",
  unprompted: "Du hast {name} gerufen, ohne dass ein Zeichen kam.",
  thenStolen: "Ein Gegner hat sie gestohlen.",
  double: "Stark: Du hast mit {name} Doppelkrabben geschafft.",
  stole: "Stark: Du hast {name} nach {seconds}\u00a0s erwischt.",
  called: "Stark: Du hast die Krabben von {name} nach {seconds}\u00a0s gerufen.",
  passed: "Stark: {name} hat deine Krabben nach {seconds}\u00a0s gerufen.",
  collected: "Stark: Du hast {count} gleiche gesammelt.",
  twoLosses: "Zweimal verloren.",
  easier: "Leichtere Bots",
  slower: "Langsamere Bots",
  see: "Ansehen, bei",
} satisfies Translation<typeof english>;
