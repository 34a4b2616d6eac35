export default {
  meetCrabs: "Conoce a los cangrejos",
  collect: "Reúne cuatro iguales.",
  "collect.how": "Cambia tus cartas, una por una, por las cuatro del Océano.",
  signal: "Haz la seña a tu pareja.",
  "signal.how": "Cuatro iguales son «cangrejos», pero tú no puedes decirlo.",
  call: "¿Ves la seña? Cántala.",
  "call.how": "Si aciertas, una ficha de la olla. Si fallas, pagas una.",
  steal: "Pilla a tus rivales.",
  "steal.how": "Acusa cuando quieras. Si aciertas, les robas una ficha. Si fallas, les das una.",
  turns: "Los lados se turnan.",
  "turns.how":
    "Las parejas se sientan enfrente. El lado al que apunta la flecha cambia a la vez, hasta que nadie quiere más.",
  ocean: "¿Nadie las quiere?",
  "ocean.how": "Si ningún lado cambia, salen cuatro cartas nuevas al Océano.",
  double: "Cangrejos dobles.",
  "double.how":
    "¿Te cantan y tu pareja también tiene cangrejos? Responde enseguida y tomad tres fichas de donde queráis. Si son de los rivales, la olla no baja y la partida sigue.",
  end: "La olla se vacía.",
  "end.how":
    "Gana el equipo con más fichas. Si hay empate, decide el siguiente punto, y cantar mal te elimina.",
  wild: "El comodín.",
  "wild.how":
    "Con tres iguales forma cangrejos. Quien lo tiene lleva pinzas: cambios lentos y gestos enormes.",
  count: "Cuenta las cartas.",
  "count.how":
    "No hace falta ver una seña para acusar. Si un rival toma una y otra vez la misma carta, o tienes una corazonada, dilo.",
  frenzy: "Frenesí (añadido nuestro).",
  "frenzy.how":
    "Sin turnos: todos cambian a la vez. Cuando nadie quiere más, salen cuatro cartas nuevas al Océano.",
  tide: "Los turnos acaban solos (añadido nuestro).",
  "tide.how":
    "Mientras nadie cambia, el agua sube, y arriba acaba el turno. Espera mientras sostienes una carta. Cualquiera puede pedir más tiempo en el menú.",
  second: "Date prisa.",
  "second.how":
    "El juego de mesa da un segundo para responder. Una pantalla lleva su tiempo, así que el anfitrión puede dar más.",
  faces: "Señas limpias cara a cara.",
  "faces.how":
    "En silencio, sin palabras ni números y a la vista de todos: nada bajo la mesa. Los señuelos valen.",
};
