import type { Translation } from "../catalogue";
import type english from "../en/room";

export default {
  playTitle: "Das Spiel",
  joinTitle: "Spiel mit",
  reconnecting: "Verbinde neu…",
  request: "{name} bittet um einen Platz",
  "request.take_over":
    "{name} möchte den Bot {holder} in Team {team} ersetzen. Das Team bekäme neue Zeichen.",
  "request.recover":
    "{name} sagt, {holder} zu sein, an einem anderen Gerät. Erlaube es nur, wenn du weißt, dass es stimmt: Das Gerät sieht dann die Karten von {holder}.",
  allow: "Erlauben",
  deny: "Nein",
  "news.watching": "Du siehst zu. Im Menü kannst du um einen Platz bitten.",
  "news.host": "Du bist jetzt Host.",
  playHere: "Hier spielen",
  joinAsAnother: "Als jemand anderes beitreten",
  beTv: "Dies ist der TV",
  "beTv.label": "Dies ist der TV: das Spiel zeigen, ohne mitzuspielen",
  "request.own": "Bist du {name}, an einem anderen Gerät? Dann spielen beide Geräte als du.",
  areYou: "Bist du {name}?",
  "unread.minded": "Ein Bot hat für dich gespielt.",
  "unread.new_signals": { one: "Neues Zeichen:", other: "Neue Zeichen:" },
  dismiss: "Verstanden",
  asksToBe: "{name} möchte {holder} sein",
  withdraw: "Anfrage zurückziehen",
  waiting: "{name} muss noch bestätigen, dass du {holder} bist",
  "waiting.anybody": "Jemand muss noch bestätigen, dass du {holder} bist",
  "waiting.owner": "Wer crabpot betreibt, kann es unter „Dieser Server“ erlauben.",
  "waiting.device": "Erlaube es an deinem anderen Gerät",
  "waiting.seat": "Du hast um den Platz von {holder} gebeten",
  welcomeBack: "Willkommen zurück",
  atTheDoor: "Jemand im Raum muss bestätigen, dass du es bist. Dann kommst du hinein.",
  "unread.denied": "Die Antwort war Nein.",
  "unread.new_device": "Ein neues Gerät spielt jetzt als du.",
  "news.standIn": "Du vertrittst den Host, bis {name} zurück ist.",
  "news.forReal": "Die Probe ist vorbei. Dieses Spiel zählt, und ihr habt ein neues Zeichen.",
} satisfies Translation<typeof english>;
