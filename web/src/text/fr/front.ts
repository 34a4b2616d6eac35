import type { Translation } from "../catalogue";
import type english from "../en/front";

export default {
  tagline: "Réunis quatre crabes. Fais ton signal. Ne te fais pas prendre.",
  playBots: "Jouer avec des bots",
  hostGame: "Créer une partie",
  backToGame: "Revenir dans ton dernier salon",
  learn: "Apprendre à jouer",
  replayFile: "Ouvrir un fichier",
  unofficial: "Une version non officielle de You’ve Got Crabs.",
  soloOptions: "Choisir les bots, le mode et la table",
  tableSize: "Joueurs à la table",
  size: "{size} joueurs",
  progress: "Échelle et tes parties",
  ladder: "Échelle",
  where: "Où êtes-vous\u00a0?",
  "where.tv": "Ensemble, avec cet écran comme télé",
  "where.tv.hint": "Chacun joue sur son téléphone, toi aussi.",
  "where.phones": "Ensemble, avec nos téléphones",
  "where.phones.hint": "Tu joues sur cet appareil.",
  "where.call": "En appel vidéo",
  "where.call.hint": "Les signaux se font à la caméra.",
  "where.apart": "À distance",
  "where.apart.hint": "Vos crabes font les signaux.",
} satisfies Translation<typeof english>;
