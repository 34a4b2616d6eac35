import type { Translation } from "../catalogue";
import type english from "../en/huddle";

export default {
  huddle: "Acordad la seña",
  timeLeft: "Tiempo hasta el reparto",
  dealSoon: "Se va a repartir.",
  ourSignals: { one: "Vuestra seña secreta", other: "Vuestras {count} señas" },
  signalHow: "Significa «¡Tengo cuatro iguales!». Tócala para ensayar.",
  rehearse: "Ensayar: {signal}",
  decoys: "Cualquier otro gesto es un señuelo para engañar a los rivales.",
  suggest: "Otra",
  chooseSignals: "Elegir…",
  editSignals: "Elegir señas",
  gestures: "Gestos",
  step: "Paso {step}: {gesture}",
  addStep: "Segundo paso",
  addSignal: "Añadir seña",
  dropStep: "Quitar el segundo paso de: {signal}",
  dropSignal: "Quitar la seña: {signal}",
  useSignals: "Usar estas señas",
  habit: "una manía",
  habitsHow:
    "marca las manías de tu cangrejo, que hace él solo. Dos manías seguidas son la seña mejor escondida. Nunca hace tu seña sin querer.",
  habitsOf: "Manías de {name}: {habits}.",
  realSignal: "Acordad una seña real",
  botAgrees: "Tu equipo: tú y {names}. Los bots aprenden la seña que elijas.",
  whispers: "Mensajes de tu equipo",
  whisper: "Susurra a tu equipo",
  send: "Enviar",
  ready: "Listo",
  waitCount: { one: "Falta {count} jugador.", other: "Faltan {count} jugadores." },
  allReady: "Todos están listos.",
  huddling: "Los equipos acuerdan sus señas secretas.",
  realSignalHow:
    "Significa «¡Tengo cuatro iguales!». Sin ruido, palabras ni números, y a la vista de todos.",
  nameTeam: "Ponle nombre al equipo",
  nameTeamHow: "Todos lo ven, y se queda mientras juguéis juntos.",
} satisfies Translation<typeof english>;
