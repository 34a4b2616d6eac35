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
} satisfies Translation<typeof english>;
