import type { Translation } from "../catalogue";
import type english from "../en/menu";

export default {
  "remove.sure": "Exclure {name}\u00a0? En cours de partie, un bot prend sa place.",
  toLobby: "Changer équipes ou réglages",
  menu: "Menu",
  menuAndRules: "Menu et règles",
  signal: "Signal oublié\u00a0?",
  rules: "Règles",
  players: "Joueurs",
  room: "Salon",
  pause: "Pause",
  endGame: "Arrêter la partie",
  "endGame.sure": "Personne ne gagne et tout le monde retourne au salon.",
  leave: "Quitter",
  "leave.sure": "Quitter ce salon\u00a0?",
  "leave.playing": "Un bot prend ta place pour de bon.",
  lock: "Verrouiller le salon",
  "lock.hint":
    "Personne de nouveau n’entre. Les joueurs peuvent revenir, même sur un autre appareil.",
  hideCode: "Masquer le code",
  "hideCode.hint": "Sur tous les écrans, pour diffuser en direct.",
  queue: "Jouer la prochaine partie",
  "queue.hint": "S’il reste une place.",
  "ask.take_over": "Remplacer",
  "ask.recover": "C’est moi",
  asked: "Demandé…",
  makeHost: "Nommer hôte",
  "makeHost.sure": "{name} sera l’hôte à ta place.",
  screens: "Écrans",
  screen: "TV {number}",
  "screen.of": "ouverte par {name}",
  "screen.sure": "{name} ne montrera plus ce salon. Verrouille-le pour qu’elle ne revienne pas.",
  "ask.recover.sure":
    "Tu es {name}, sur un autre appareil ? Si quelqu’un le confirme, tu continues en tant que {name}, et {me} quitte le salon.",
  "makeHost.loan": "{name} remplacera l’hôte jusqu’à son retour.",
  "leave.untold":
    "La connexion est coupée, le salon n’en sait donc rien. Ta place reste à toi, et on te verra hors ligne.",
  signOut: "Déconnecter les autres appareils",
  "signOut.sure": {
    one: "L’appareil ajouté après celui-ci ne pourra plus jouer en ton nom.",
    other: "Les {count} appareils ajoutés après celui-ci ne pourront plus jouer en ton nom.",
  },
} satisfies Translation<typeof english>;
