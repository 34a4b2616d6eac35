import type { Translation } from "../catalogue";
import type english from "../en/menu";

export default {
  "remove.sure": "¿Expulsar a {name}? En una partida, un bot ocupa su sitio.",
  toLobby: "Cambiar equipos o ajustes",
  menu: "Menú",
  menuAndRules: "Menú y reglas",
  signal: "¿Olvidaste tu seña?",
  rules: "Reglas",
  players: "Jugadores",
  room: "Sala",
  pause: "Pausa",
  endGame: "Terminar la partida",
  "endGame.sure": "Nadie gana y todos vuelven a la sala de espera.",
  leave: "Salir",
  "leave.sure": "¿Salir de esta sala?",
  "leave.playing": "Un bot ocupará tu sitio para siempre.",
  lock: "Cerrar la sala",
  "lock.hint": "No entra nadie nuevo. Quien jugaba puede volver, también con otro dispositivo.",
  hideCode: "Ocultar el código",
  "hideCode.hint": "En todas las pantallas, para emitir en directo.",
  queue: "Jugar la próxima partida",
  "queue.hint": "Si queda sitio.",
  "ask.take_over": "Sustituir",
  "ask.recover": "Soy yo",
  asked: "Pedido…",
  makeHost: "Hacer anfitrión",
  "makeHost.sure": "{name} será el anfitrión, y tú dejarás de serlo.",
  screens: "Pantallas",
  screen: "TV {number}",
  "screen.of": "abierta por {name}",
  "screen.sure": "{name} dejará de mostrar esta sala. Cierra la sala para que no vuelva.",
  "ask.recover.sure":
    "¿Eres {name}, en otro dispositivo? Si alguien lo confirma, sigues como {name} y {me} sale de la sala.",
  "makeHost.loan": "{name} hará de anfitrión hasta que este vuelva.",
  "leave.untold":
    "No hay conexión, así que la sala no lo sabe. Tu sitio sigue siendo tuyo y aparecerás como ausente.",
  signOut: "Desconectar otros dispositivos",
  "signOut.sure": {
    one: "El dispositivo añadido después de este ya no podrá jugar por ti.",
    other: "Los {count} dispositivos añadidos después de este ya no podrán jugar por ti.",
  },
} satisfies Translation<typeof english>;
