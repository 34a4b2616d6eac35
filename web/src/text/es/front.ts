import type { Translation } from "../catalogue";
import type english from "../en/front";

export default {
  tagline: "Reúne cuatro cangrejos. Haz la seña. Que no te pillen.",
  playBots: "Jugar con bots",
  hostGame: "Crear una partida",
  backToGame: "Volver a tu última sala",
  learn: "Aprender a jugar",
  replayFile: "Abrir un archivo",
  unofficial: "Una versión no oficial de You’ve Got Crabs.",
  soloOptions: "Elegir bots, modo y mesa",
  tableSize: "Jugadores en la mesa",
  size: "{size} jugadores",
  progress: "Escalera y tus partidas",
  ladder: "Escalera",
} satisfies Translation<typeof english>;
