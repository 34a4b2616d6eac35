import type { Translation } from "../catalogue";
import type english from "../en/tutorial";

export default {
  title: "Aprende a jugar",
  welcome:
    "Cuatro iguales son cangrejos. Júntalos y avisa a tu pareja sin que lo noten los rivales. Son dos minutos, y nada puede salir mal.",
  learner: "Grumete",
  start: "¡A repartir!",
  step: "Paso {step} de {steps}",
  swap: "Tienes dos de {pirate}. Ve a por otro: toca una carta que te sobre y luego al pirata del Océano.",
  theirTurn:
    "La flecha gira. Cambia la otra fila, todos a la vez y cuanto quieran. {partner}, allí enfrente, es tu pareja.",
  fourth: "Te toca otra vez, y tu pareja {partner} ha soltado un cuarto pirata. ¡A por él!",
  signal:
    "¡Tienes cangrejos! Solo {partner} puede cantarlo. Pulsa «{signal}» para hacer tu seña secreta: un guiño.",
  called: "¡{partner} lo ha visto! Tu equipo se lleva una ficha de la olla.",
  watchPartner: "Ahora mira a {partner}. Los cangrejos no paran quietos, así que espera al guiño…",
  call: "¡Un guiño! Lo demás eran tics. Pulsa «{call}»",
  scored: "¡Otra ficha! Cantar en falso te habría costado una.",
  watchRival: "Tus rivales también tienen seña. No pierdas de vista a {rival}…",
  steal: "{rival} ha cogido una carta y no para de saludar. ¡Sospechoso! Tócalo y pulsa «{accuse}»",
  stole: "¡Pillado! Su equipo os paga una ficha. Ellos pueden hacerte lo mismo.",
  again: "Queda un truco. Tu cuarto {astronaut} flota en el Océano. Ya sabes qué hacer.",
  both: "{partner} guiña: ¡los dos tenéis cangrejos! No cantes aún. Devuélvele el guiño para que lo sepa.",
  callBack:
    "Te canta ella. Pulsa «{callBack}» En una partida de verdad tienes poco más de un segundo.",
  claim:
    "{double} Elige tres fichas. Si vacías la olla, gana el más rico; si se las quitas a los rivales, el juego sigue.",
  claimed: "Menudo botín. Ya no tengo nada que enseñarte.",
  slip: "Se puede, pero no es el plan. Hago retroceder la marea.",
  wrong: "Ahí no hay cangrejos, y fallar cuesta una ficha. Por esta vez, te la devuelvo.",
  lucky: "¡Acertaste, pero de chiripa! Volvamos para hacerlo bien.",
  single: "Eso es una ficha, y podrían ser tres. Volvamos: primero guiña.",
  offline: "El árbitro no responde. No pierdes tu progreso.",
  retry: "Reintentar",
  passed: "¡Licencia para pinzar!",
  farewell:
    "Cambiar, hacer señas, cantar, robar, doblar. Un último consejo: una seña muy repetida acaba descubierta.",
  playBots: "Jugar con bots",
  restart: "Otra vez",
  decoy:
    "Eso fue un señuelo: no significa nada y despista a los rivales. Solo el guiño es vuestra seña.",
  early: "¡Esa era vuestra seña! Guárdala hasta que te avise, o {partner} cantará en vano.",
  tide: "¡Tres! ¿No quieres más? Pues no hagas nada. El agua sube y, al llegar arriba, tu turno acaba solo.",
  count:
    "No hace falta ver una seña. Cuenta lo que coge un rival: con cuatro iguales, ya puedes acusar.",
  frenzyTitle: "Aprende el Frenesí",
  frenzyWelcome:
    "El mismo juego sin turnos: todos cambian a la vez y nadie espera. Es medio minuto.",
  noTurns: "Sin lados ni turnos. Mira: ¡ya están todos en el Océano!",
  grab: "Tú también puedes cambiar cuando quieras, y la carta es del más rápido. ¡Coge ese pirata!",
  wash: "Nadie quiere el resto. Espera: cuando el agua llega arriba, salen cuatro cartas nuevas.",
  fresh: "Cuatro cartas nuevas, y todos miran. Tu cuarto pirata: ¡rápido!",
  frenzyPassed: "¡A por el Frenesí!",
  frenzyFarewell:
    "Cantar, robar y doblar no cambian. Haz tu seña justo cuando llega un Océano nuevo y todos miran las cartas.",
  backToGame: "Cerrar esta lección",
  backToRoom: "Volver a la sala",
  "show.teams": "{holder} y {partner} son un equipo. Tienen una seña secreta.",
  "show.swap": "Cambia tus cartas, una a una, por las del centro.",
  "show.crabs": "Cuatro iguales: ¡{holder} tiene cangrejos! Pero solo {partner} puede decirlo.",
  "show.signal": "Así que {holder} hace la seña: un guiño.",
  "show.call": "{partner} lo ve y canta «¡Cangrejos!». Ganan una ficha.",
  "show.rival": "Vigila también a los rivales. ¿Por qué saluda {rival}?",
  "show.steal": "{partner} acusa a {rival} a tiempo y roba una ficha.",
  "show.end": "Fallar cuesta una ficha. Con la olla vacía, gana el equipo más rico.",
} satisfies Translation<typeof english>;
