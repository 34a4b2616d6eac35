export default {
  meetCrabs: "Découvre les crabes",
  collect: "Réunis quatre cartes pareilles.",
  "collect.how": "Échange tes cartes, une à une, avec les quatre de l’Océan.",
  signal: "Fais signe à ton partenaire.",
  "signal.how": "Quatre pareilles font «\u00a0crabes\u00a0», mais tu ne peux pas le dire.",
  call: "Tu vois le signal\u00a0? Annonce.",
  "call.how": "Juste\u00a0: un jeton de la marmite. Faux\u00a0: tu en remets un.",
  steal: "Démasque tes rivaux.",
  "steal.how":
    "Accuse quand tu veux. Juste\u00a0: tu leur voles un jeton. Faux\u00a0: tu leur en donnes un.",
  turns: "Chaque côté joue à son tour.",
  "turns.how":
    "Les partenaires se font face. Le côté que désigne la flèche échange en même temps, jusqu’à ce que personne n’en veuille plus.",
  ocean: "Personne n’en veut\u00a0?",
  "ocean.how": "Si aucun côté n’échange, l’Océan reçoit quatre nouvelles cartes.",
  double: "Double Crabes.",
  "double.how":
    "On t’annonce et ton partenaire a aussi des crabes\u00a0? Réponds aussitôt et prenez trois jetons où vous voulez. Les prendre aux rivaux épargne la marmite et prolonge la partie.",
  end: "La marmite se vide.",
  "end.how":
    "L’équipe qui a le plus de jetons gagne. En cas d’égalité, le prochain point décide, et une fausse annonce élimine.",
  wild: "Le joker.",
  "wild.how":
    "Avec trois pareilles, il fait crabes. Son porteur a des pinces\u00a0: échanges lents et grands gestes.",
  count: "Compte les cartes.",
  "count.how":
    "Pas besoin de signal pour accuser. Un rival prend sans cesse la même carte, ou tu as une intuition\u00a0? Dis-le.",
  frenzy: "Frénésie (notre ajout).",
  "frenzy.how":
    "Pas de tours\u00a0: tous échangent à la fois. Quand personne ne veut plus rien, l’Océan reçoit quatre nouvelles cartes.",
  tide: "Les tours finissent seuls (notre ajout).",
  "tide.how":
    "Tant que personne n’échange, l’eau monte, et tout en haut le tour finit. Elle attend si tu tiens une carte. Chacun peut demander plus de temps dans le menu.",
  second: "Fais vite.",
  "second.how":
    "Le jeu en boîte laisse une seconde pour répondre. Un écran prend du temps, l’hôte peut donc en laisser plus.",
  faces: "Des signaux loyaux en face à face.",
  "faces.how":
    "Silencieux, sans mots ni chiffres, et visibles de tous\u00a0: rien sous la table. Les leurres sont permis.",
};
