export default {
  qr: "Code QR du lien vers ce salon",
  copyLink: "Copier",
  copied: "Lien copié.",
  notCopied: "Ce navigateur refuse de copier. Sélectionne le lien.",
  openTv: "Vue TV",
  codeHidden: "Le code est masqué. Partage le lien en privé.",
  roomLocked: "Verrouillé\u00a0: personne ne peut entrer.",
  onlyHere: "Ce lien ne marche que sur cet ordinateur.",
  otherAddress: "Pas de connexion\u00a0? Essaie\u00a0:",
  "tunnel.starting": "Ouverture du lien public… Celui-ci ne marche qu’à la maison.",
  "tunnel.slow": "Le lien public tarde à s’ouvrir. Celui-ci ne marche qu’à la maison.",
  "tunnel.dropped": "Le lien public est coupé. Réouverture…",
  "tunnel.moved": "Le lien public a changé. Renvoie-le à tes amis.",
  hostKey: "Clé du serveur",
  wrongKey: "Ce n’est pas la bonne clé.",
  elsewhere: "Inviter des amis au loin",
  carrier: "{carrier} transmettra la partie à tes amis et pourra tout en voir.",
  noCarrier:
    "Il manque un programme à cet ordinateur. Installe cloudflared ou OpenSSH, puis relance crabpot.",
  share: "Ouvrir un lien public",
  unshare: "Fermer le lien public",
  "unshare.question":
    "Ceux qui sont venus par ce lien seront coupés. À la maison, la partie continue.",
  phoneSeen: "Un téléphone a atteint cet ordinateur.",
  "noPhone.windows":
    "Aucun téléphone n’entre\u00a0? Dans Windows, passe le Wi-Fi en «\u00a0Privé\u00a0» et autorise crabpot dans le pare-feu. Ou prends un lien public.",
  "noPhone.macos":
    "Aucun téléphone n’entre\u00a0? Autorise crabpot dans Réglages, Réseau, Coupe-feu et évite le Wi-Fi invité. Ou prends un lien public.",
  "noPhone.linux":
    "Aucun téléphone n’entre\u00a0? Ouvre le port du lien dans le pare-feu et évite le Wi-Fi invité. Ou prends un lien public.",
  "noPhone.wsl":
    "Aucun téléphone n’entre\u00a0? WSL cache ce serveur. Lance crabpot dans Windows même, ou prends un lien public.",
  ownerPage: "Ce serveur",
  "tunnel.refused": "Le lien public a été refusé. Nouvel essai…",
  askForLink: "Le lien a peut-être changé. Demande à l’hôte\u00a0: ta place est gardée.",
  useKey: "Continuer",
  lasts: "Le lien dure jusqu’au {date}, plus s’il sert.",
  fleeting: "Cette adresse ne durera pas. Ne l’envoie pas à l’avance.",
  plan: "Planifier",
};
