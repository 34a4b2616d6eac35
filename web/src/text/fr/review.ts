import type { Translation } from "../catalogue";
import type english from "../en/review";

export default {
  title: "Ton jeu",
  unsignalled: "Tu as gardé quatre pareilles {seconds}\u00a0s sans faire signe.",
  uncalled: "Tu as gardé quatre pareilles {seconds}\u00a0s, et ton équipe n’a rien annoncé.",
  broke: "Tu avais quatre pareilles, et tu en as échangé une.",
  missed: {
    one: "{name} avait quatre pareilles, et tu as raté son signal.",
    other: "{name} avait quatre pareilles, et tu as raté son signal {count} fois.",
  },
  read: "Tu as utilisé le même signal ({signal}) pour {count} mains, et {name} a volé la dernière aussitôt.",
  ruled_out: "Tu as annoncé des crabes chez {name}, mais les cartes vues l’excluaient.",
  unprompted: "Tu as annoncé {name}, qui n’avait pas fait signe.",
  thenStolen: "Un rival les a volées.",
  double: "Bravo\u00a0: tu as réussi un doublé avec {name}.",
  stole: "Bravo\u00a0: tu as pincé {name} en {seconds}\u00a0s.",
  called: "Bravo\u00a0: tu as annoncé les crabes de {name} en {seconds}\u00a0s.",
  passed: "Bravo\u00a0: {name} a annoncé tes crabes en {seconds}\u00a0s.",
  collected: "Bravo\u00a0: tu as réuni {count} pareilles.",
  twoLosses: "Deux défaites de suite.",
  easier: "Bots plus faciles",
  slower: "Bots plus lents",
  see: "Le revoir, à",
} satisfies Translation<typeof english>;
