import type { Translation } from "../catalogue";
import type english from "../en/review";

export default {
  title: "Tu juego",
  unsignalled: "Tuviste cuatro iguales {seconds}\u00a0s sin hacer la seña.",
  uncalled: "Tuviste cuatro iguales {seconds}\u00a0s, y tu equipo no los cantó.",
  broke: "Tenías cuatro iguales y cambiaste una.",
  missed: {
    one: "{name} tenía cuatro iguales y se te escapó su seña.",
    other: "{name} tenía cuatro iguales y se te escapó su seña {count} veces.",
  },
  read: "Usaste la misma seña ({signal}) en {count} manos, y {name} robó la última justo después.",
  ruled_out: "Dijiste que {name} tenía cangrejos, pero las cartas vistas lo descartaban.",
  unprompted: "Cantaste a {name}, que no había hecho la seña.",
  thenStolen: "Un rival las robó.",
  double: "Bien hecho: lograste un doble con {name}.",
  stole: "Bien hecho: pillaste a {name} en {seconds}\u00a0s.",
  called: "Bien hecho: cantaste los cangrejos de {name} en {seconds}\u00a0s.",
  passed: "Bien hecho: {name} cantó tus cangrejos en {seconds}\u00a0s.",
  collected: "Bien hecho: reuniste {count} iguales.",
  twoLosses: "Dos derrotas seguidas.",
  easier: "Bots más fáciles",
  slower: "Bots más lentos",
  see: "Verlo, en el",
} satisfies Translation<typeof english>;
