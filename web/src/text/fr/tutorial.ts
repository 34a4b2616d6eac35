export default {
  title: "Apprendre à jouer",
  welcome:
    "Quatre cartes pareilles font des crabes. Réunis-les, puis préviens ton partenaire à l’insu des rivaux. Deux minutes suffisent, et tu ne risques rien.",
  learner: "Moussaillon",
  start: "C’est parti",
  step: "Étape {step} sur {steps}",
  swap: "Tu as deux {pirate}. Prends-en un autre : touche une carte inutile, puis le pirate dans l’Océan.",
  theirTurn:
    "La flèche tourne. L’autre rangée échange, tous ensemble et à volonté. {partner}, en face, est ta partenaire.",
  fourth: "À toi de nouveau, et ta partenaire {partner} a lâché un quatrième pirate. Attrape-le !",
  signal:
    "Tu as des crabes ! Seule {partner} peut l’annoncer. Appuie sur « {signal} » pour faire ton clin d’œil secret.",
  called: "{partner} l’a vu ! Ton équipe prend un jeton dans la marmite.",
  watchPartner:
    "Maintenant, regarde {partner}. Les crabes gigotent sans arrêt, alors attends le clin d’œil…",
  call: "Un clin d’œil ! Le reste n’était que des tics. Appuie sur « {call} »",
  scored: "Encore un jeton ! Une fausse annonce t’en aurait coûté un.",
  watchRival: "Tes rivaux aussi ont un signal. Garde un œil sur {rival}…",
  steal:
    "{rival} a pris une carte et n’arrête plus de faire coucou. Louche ! Touche-le, puis « {accuse} »",
  stole: "Pincé ! Son équipe vous paie un jeton. Ils peuvent te faire le même coup.",
  again: "Dernière astuce. Ton quatrième {astronaut} flotte dans l’Océan. Tu sais quoi faire.",
  both: "{partner} te fait signe : vous avez tous deux des crabes ! N’annonce pas encore. Rends-lui son clin d’œil.",
  callBack:
    "Elle t’annonce. Appuie sur « {callBack} » Dans une vraie partie, tu n’as qu’une seconde environ.",
  claim:
    "{double} Prends trois jetons. Marmite vide, le plus riche gagne ; sers-toi chez les rivaux, et la partie continue.",
  claimed: "Quelle pêche. Je n’ai plus rien à t’apprendre.",
  slip: "C’est permis, mais ce n’est pas le plan. Je fais reculer la marée.",
  wrong: "Pas de crabes, et une erreur coûte un jeton. Pour cette fois, je te le rends.",
  lucky: "Juste, mais c’était de la chance ! Reprenons comme il faut.",
  single: "Ça fait un jeton, et tu pourrais en avoir trois. Reprenons : le clin d’œil d’abord.",
  offline: "L’arbitre ne répond pas. Ta progression est gardée.",
  retry: "Réessayer",
  passed: "Permis de pincer !",
  farewell:
    "Échanger, faire signe, annoncer, voler, doubler. Un dernier conseil : un signal trop utilisé finit par se voir.",
  playBots: "Jouer avec des bots",
  restart: "Recommencer",
  decoy:
    "C’était un leurre\u00a0: il ne veut rien dire et trompe les rivaux. Seul le clin d’œil est votre signal.",
  early:
    "C’était votre signal\u00a0! Attends que je te le dise, sinon {partner} t’annoncera pour rien.",
  tide: "Trois\u00a0! Plus rien ne te tente\u00a0? Ne fais rien. L’eau monte, et tout en haut ton tour finit tout seul.",
  count:
    "Pas besoin de signal. Compte ce que prend un rival\u00a0: quatre pareilles, et tu peux l’accuser.",
  frenzyTitle: "Apprendre la Frénésie",
  frenzyWelcome:
    "Le même jeu, sans tours\u00a0: tous échangent à la fois, personne n’attend. Trente secondes suffisent.",
  noTurns: "Ni côtés ni tours. Regarde : ils sont déjà tous dans l’Océan !",
  grab: "Toi aussi, échange quand tu veux\u00a0: la carte va au plus rapide. Prends ce pirate\u00a0!",
  wash: "Personne ne veut du reste. Attends\u00a0: tout en haut, l’eau apporte quatre nouvelles cartes.",
  fresh:
    "Quatre nouvelles cartes, et tout le monde regarde. Ton quatrième pirate\u00a0: vite\u00a0!",
  frenzyPassed: "Place à la Frénésie\u00a0!",
  frenzyFarewell:
    "Annonces, vols et doubles ne changent pas. Fais signe quand un nouvel Océan arrive et que tous regardent les cartes.",
  backToGame: "Fermer cette leçon",
  backToRoom: "Retour au salon",
  "show.teams": "{holder} et {partner} font équipe, avec un signal secret.",
  "show.swap": "Échange tes cartes, une à une, avec celles du milieu.",
  "show.crabs":
    "Quatre pareilles\u00a0: {holder} a des crabes\u00a0! Mais c’est à {partner} de le dire.",
  "show.signal": "Alors {holder} fait le signal\u00a0: un clin d’œil.",
  "show.call": "{partner} le voit et annonce «\u00a0Crabes\u00a0!\u00a0» Un jeton de gagné.",
  "show.rival": "Surveille aussi tes rivaux. Pourquoi {rival} fait-il coucou\u00a0?",
  "show.steal": "{partner} accuse {rival} à temps, et vole un jeton.",
  "show.end": "Une erreur coûte un jeton. Marmite vide, l’équipe la plus riche gagne.",
};
