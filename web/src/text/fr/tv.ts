export default {
  soundOn: "Activer le son",
  music: "Musique",
  lastToken: "Le dernier jeton\u00a0!",
  oneLeft: "Plus qu’un jeton dans la marmite",
  tieBreak: "Départage\u00a0!",
  nextPoint: "Le prochain point gagne.",
};
