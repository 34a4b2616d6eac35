import type { Translation } from "../catalogue";
import type english from "../en/hints";

export default {
  wild: "Completa cualquier trío, pero quien lo tiene lleva pinzas torpes.",
  relaxed: "Bots más lentos y el doble de tiempo. Para niños y manos más lentas.",
  bots: "Todos, también los que guardan un sitio.",
  pot: "Con más, la partida dura más.",
  tokens: "Al empezar.",
  window: "Para los cangrejos dobles.",
  fresh_signals: "El equipo al que roban recibe otras.",
  side: "Según la lista de equipos.",
  countdown: "3, 2, 1 antes de cada turno.",
  last_look: "Un momento para cambiar de idea antes de acabar el turno.",
  turn_seconds: "Tras este tiempo sin cambios, acaba el turno.",
  huddle_seconds: "Después se reparte.",
  verdict_ms: "Mientras, el juego espera.",
  fair: "Gana la mano más rápida, no la mejor conexión.",
  sides: "Frenesí: todos cambian a la vez y nadie espera.",
  tide: "Tras este tiempo sin cambios, el juego sigue solo.",
  new_partners: "Las parejas se repiten lo menos posible.",
  unmasking: "Tras la partida, adivina las señas rivales y velas reveladas.",
  video_call: "Sin plano de asientos y con el doble de tiempo para cambiar.",
  faces: "Juntos o en videollamada. Solo los equipos con bot hacen señas en pantalla.",
  tables: "En una mesa caben diez. Con más gente hay más mesas.",
  rotation: "Si hay más gente que sitios, entra quien más ha esperado.",
} satisfies Translation<typeof english>;
