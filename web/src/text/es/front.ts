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
  where: "¿Dónde estáis?",
  "where.tv": "Juntos, con esta pantalla como tele",
  "where.tv.hint": "Todos jugáis con el móvil, tú también.",
  "where.phones": "Juntos, solo con móviles",
  "where.phones.hint": "Tú juegas en este dispositivo.",
  "where.call": "En una videollamada",
  "where.call.hint": "Las señas se hacen ante la cámara.",
  "where.apart": "A distancia",
  "where.apart.hint": "Las señas las hace tu cangrejo.",
} satisfies Translation<typeof english>;
