import type { Translation } from "../catalogue";
import type english from "../en/hints";

export default {
  wild: "Il complète tout brelan, mais son porteur a des pinces maladroites.",
  relaxed: "Des bots plus lents et le double de temps. Pour les enfants et les mains plus lentes.",
  bots: "Tous, même ceux qui gardent une place.",
  pot: "Plus il y en a, plus la partie dure.",
  tokens: "Au départ.",
  window: "Pour le Double Crabes.",
  fresh_signals: "L’équipe volée en reçoit d’autres.",
  side: "Selon la liste des équipes.",
  countdown: "3, 2, 1 avant chaque tour.",
  last_look: "Un instant pour changer d’avis avant la fin du tour.",
  turn_seconds: "Passé ce délai sans échange, le tour finit.",
  huddle_seconds: "Ensuite, on distribue.",
  verdict_ms: "Le jeu attend pendant ce temps.",
  fair: "La main la plus vive gagne, pas la meilleure connexion.",
  sides: "Frénésie\u00a0: tous échangent à la fois, personne n’attend.",
  tide: "Après ce temps sans échange, le jeu avance tout seul.",
  new_partners: "À chaque partie, avec le moins de redites possible.",
  unmasking: "Après la partie, devine les signaux rivaux, puis découvre-les.",
  video_call: "Pas de plan de table, et deux fois plus de temps pour échanger.",
  faces: "Dans la même pièce ou en visio. Seule une équipe avec un bot fait ses signaux à l’écran.",
  tables: "Dix places par table. Au-delà, des tables s’ajoutent.",
  rotation: "S’il manque des places, ceux qui ont le plus attendu entrent.",
} satisfies Translation<typeof english>;
