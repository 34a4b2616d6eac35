import type { Translation } from "../catalogue";
import type english from "../en/hints";

export default {
  wild: "Ergänzt jeden Drilling, doch wer ihn hält, trägt plumpe Scheren.",
  relaxed: "Langsamere Bots und doppelte Zeit. Für Kinder und ruhigere Hände.",
  bots: "Alle, auch die, die jemanden vertreten.",
  pot: "Mit mehr dauert das Spiel länger.",
  tokens: "Zu Beginn.",
  window: "Für Doppelkrabben.",
  fresh_signals: "Ein bestohlenes Team bekommt andere.",
  side: "Wie die Teams in der Lobby sitzen.",
  countdown: "3, 2, 1 vor jedem Zug.",
  last_look: "Ein Moment zum Umentscheiden, bevor der Zug endet.",
  turn_seconds: "Nach so langer Zeit ohne Tausch endet der Zug.",
  huddle_seconds: "Danach wird ausgeteilt.",
  verdict_ms: "Das Spiel wartet so lange.",
  fair: "Die schnellste Hand gewinnt, nicht die schnellste Leitung.",
  sides: "Trubel: Alle tauschen zugleich, niemand wartet.",
  tide: "Tauscht so lange niemand, geht es von selbst weiter.",
  new_partners: "Paare wiederholen sich möglichst selten.",
  unmasking: "Nach dem Spiel die Zeichen der Gegner raten und aufdecken.",
  video_call: "Kein Sitzplan, doppelt so viel Zeit zum Tauschen.",
  faces: "In einem Raum oder im Videoanruf. Nur Teams mit Bot geben Zeichen am Bildschirm.",
  tables: "An einen Tisch passen zehn. Für mehr Leute gibt es mehr Tische.",
  rotation: "Bei mehr Leuten als Plätzen kommt dran, wer am längsten wartet.",
} satisfies Translation<typeof english>;
