import type { Translation } from "../catalogue";
import type english from "../en/room";

export default {
  playTitle: "La partie",
  joinTitle: "Rejoins la partie",
  reconnecting: "Reconnexion…",
  request: "{name} demande une place",
  "request.take_over":
    "{name} veut remplacer le bot {holder} dans l’équipe {team}. L’équipe aurait de nouveaux signaux.",
  "request.recover":
    "{name} dit être {holder}, sur un autre appareil. N’accepte que si tu sais que c’est vrai : cet appareil verra les cartes de {holder}.",
  allow: "Accepter",
  deny: "Refuser",
  "news.watching": "Tu regardes. Ouvre le menu pour demander une place.",
  "news.host": "Tu es l’hôte à présent.",
  playHere: "Jouer ici",
  joinAsAnother: "Rejoindre sous un autre nom",
  beTv: "Ici, c’est la télé",
  "beTv.label": "Ici, c’est la télé\u00a0: montrer la partie, sans prendre de place",
  "request.own": "{name}, c’est toi sur un autre appareil ? Les deux joueront alors en ton nom.",
  areYou: "Tu es {name}\u00a0?",
  "unread.minded": "Un bot a joué ta main.",
  "unread.new_signals": { one: "Nouveau signal\u00a0:", other: "Nouveaux signaux\u00a0:" },
  dismiss: "Compris",
  asksToBe: "{name} dit être {holder}",
  withdraw: "Retirer la demande",
  waiting: "{name} doit confirmer que tu es {holder}",
  "waiting.anybody": "Quelqu’un doit confirmer que tu es {holder}",
  "waiting.owner": "La personne qui a lancé crabpot peut accepter dans «\u00a0Ce serveur\u00a0».",
  "waiting.device": "Accepte sur ton autre appareil",
  "waiting.seat": "Tu as demandé la place de {holder}",
  welcomeBack: "Te revoilà",
  atTheDoor: "Quelqu’un dans le salon doit confirmer que c’est toi. Ensuite, tu entres.",
  "unread.denied": "La réponse est non.",
  "unread.new_device": "Un nouvel appareil joue en ton nom.",
  "news.standIn": "Tu remplaces l’hôte jusqu’au retour de {name}.",
  "news.forReal": "L’essai est fini. Cette partie compte, et vous avez un nouveau signal.",
} satisfies Translation<typeof english>;
