export default {
  soundOn: "Ton einschalten",
  music: "Musik",
  lastToken: "Der letzte Chip!",
  oneLeft: "Nur noch ein Chip im Topf",
  tieBreak: "Stechen!",
  nextPoint: "Der nächste Punkt gewinnt.",
};
