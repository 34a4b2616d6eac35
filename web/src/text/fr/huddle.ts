import type { Translation } from "../catalogue";
import type english from "../en/huddle";

export default {
  huddle: "Votre signal",
  timeLeft: "Temps avant la donne",
  dealSoon: "On va distribuer.",
  ourSignals: { one: "Votre signal secret", other: "Vos {count} signaux secrets" },
  signalHow: "Il veut dire «\u00a0J’en ai quatre\u00a0!\u00a0». Touche-le pour répéter.",
  rehearse: "Répéter\u00a0: {signal}",
  decoys: "Tout autre geste est un leurre pour tromper vos rivaux.",
  suggest: "Un autre",
  chooseSignals: "Choisir…",
  editSignals: "Choisir les signaux",
  gestures: "Gestes",
  step: "Étape {step}\u00a0: {gesture}",
  addStep: "Deuxième étape",
  addSignal: "Autre signal",
  dropStep: "Retirer la deuxième étape de\u00a0: {signal}",
  dropSignal: "Retirer le signal\u00a0: {signal}",
  useSignals: "Garder ces signaux",
  habit: "un tic",
  habitsHow:
    "indique les tics de ton crabe, qu’il fait tout seul. Deux tics à la suite font le signal le mieux caché. Il ne fait jamais ton signal par accident.",
  habitsOf: "Les tics de {name}\u00a0: {habits}.",
  realSignal: "Convenez d’un vrai signal",
  botAgrees: "Ton équipe\u00a0: toi et {names}. Les bots apprennent ton signal.",
  whispers: "Messages de ton équipe",
  whisper: "Chuchote à ton équipe",
  send: "Envoyer",
  ready: "Prêt",
  waitCount: { one: "On attend {count} joueur.", other: "On attend {count} joueurs." },
  allReady: "Tout le monde est prêt.",
  huddling: "Les équipes conviennent de leurs signaux secrets.",
  realSignalHow:
    "Il veut dire «\u00a0J’en ai quatre\u00a0!\u00a0». Muet, sans mots ni chiffres, et visible de tous.",
  nameTeam: "Nomme ton équipe",
  nameTeamHow: "Tout le monde le voit, et il reste tant que vous jouez ensemble.",
} satisfies Translation<typeof english>;
