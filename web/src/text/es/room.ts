import type { Translation } from "../catalogue";
import type english from "../en/room";

export default {
  playTitle: "La partida",
  joinTitle: "Únete a la partida",
  reconnecting: "Reconectando…",
  request: "{name} pide un sitio",
  "request.take_over":
    "{name} pide sustituir al bot {holder} en el equipo {team}. El equipo recibiría señas nuevas.",
  "request.recover":
    "{name} dice ser {holder}, en otro dispositivo. Permítelo solo si sabes que es verdad: ese dispositivo verá las cartas de {holder}.",
  allow: "Permitir",
  deny: "No",
  "news.watching": "Estás mirando. Abre el menú para pedir un sitio.",
  "news.host": "Ahora eres el anfitrión.",
  playHere: "Jugar aquí",
  joinAsAnother: "Entrar como otra persona",
  beTv: "Esta es la tele",
  "beTv.label": "Esta es la tele: mostrar la partida, sin ocupar un asiento",
  "request.own": "¿{name} eres tú, en otro dispositivo? Los dos jugarán entonces por ti.",
  areYou: "¿Eres {name}?",
  "unread.minded": "Un bot jugó tu mano.",
  "unread.new_signals": { one: "Seña nueva:", other: "Señas nuevas:" },
  dismiss: "Entendido",
  asksToBe: "{name} dice ser {holder}",
  withdraw: "Retirar la petición",
  waiting: "Falta que {name} confirme que eres {holder}",
  "waiting.anybody": "Falta que alguien confirme que eres {holder}",
  "waiting.owner": "Quien ejecuta crabpot puede permitirlo en «Este servidor».",
  "waiting.device": "Permítelo en tu otro dispositivo",
  "waiting.seat": "Has pedido el sitio de {holder}",
  welcomeBack: "¡Hola de nuevo!",
  atTheDoor: "Alguien de la sala tiene que confirmar que eres tú. Entonces entrarás.",
  "unread.denied": "La respuesta ha sido no.",
  "unread.new_device": "Un dispositivo nuevo juega ahora por ti.",
  "news.standIn": "Haces de anfitrión hasta que vuelva {name}.",
  "news.forReal": "Se acabó la prueba. Esta partida cuenta, y tenéis una seña nueva.",
} satisfies Translation<typeof english>;
