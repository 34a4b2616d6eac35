export default {
  soundOn: "Activar el sonido",
  music: "Música",
  lastToken: "¡La última ficha!",
  oneLeft: "Queda una ficha en la olla",
  tieBreak: "¡Desempate!",
  nextPoint: "El próximo punto gana.",
};
