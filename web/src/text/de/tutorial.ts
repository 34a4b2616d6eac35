export default {
  title: "Spielen lernen",
  welcome:
    "Vier Gleiche sind Krabben. Sammle sie und gib deinem Partner ein Zeichen, ohne dass die Gegner es merken. Das dauert zwei Minuten, und nichts kann schiefgehen.",
  learner: "Neuling",
  start: "Los geht’s",
  step: "Schritt {step} von {steps}",
  swap: "Du hast zweimal {pirate}. Hol dir noch einen: Tippe auf eine übrige Karte, dann auf den Piraten im Ozean.",
  theirTurn:
    "Der Pfeil dreht sich. Die andere Reihe tauscht, alle zugleich und sooft sie wollen. {partner} dort ist deine Partnerin.",
  fourth:
    "Du bist wieder dran, und deine Partnerin {partner} hat einen vierten Piraten abgelegt. Schnapp ihn dir!",
  signal:
    "Du hast Krabben! Nur {partner} darf das ansagen. Drücke „{signal}“ für euer Geheimzeichen: Zwinkern.",
  called: "{partner} hat’s gesehen! Dein Team nimmt einen Chip aus dem Topf.",
  watchPartner: "Jetzt achte auf {partner}. Krabben zappeln ständig, also warte auf das Zwinkern…",
  call: "Ein Zwinkern! Der Rest war nur Gezappel. Drücke „{call}“",
  scored: "Noch ein Chip! Eine falsche Ansage hätte dich einen gekostet.",
  watchRival: "Auch eure Gegner haben ein Zeichen. Behalte {rival} im Auge…",
  steal:
    "{rival} hat eine Karte genommen und winkt nun dauernd. Verdächtig! Tippe auf ihn, dann auf „{accuse}“",
  stole: "Erwischt! Sein Team zahlt euch einen Chip. Dir kann das auch passieren.",
  again:
    "Ein Trick fehlt noch. Dein vierter {astronaut} treibt im Ozean. Du weißt, was zu tun ist.",
  both: "{partner} zwinkert: Ihr habt beide Krabben! Sag noch nichts an. Zwinkere zurück, damit sie es weiß.",
  callBack:
    "Sie sagt dich an. Drücke „{callBack}“ Im echten Spiel hast du dafür nur etwa eine Sekunde.",
  claim:
    "{double} Nimm drei Chips. Ist der Topf leer, gewinnt das reichste Team. Nimmst du von Gegnern, geht es weiter.",
  claimed: "Was für ein Fang. Mehr kann ich dir nicht beibringen.",
  slip: "Das ist erlaubt, aber nicht der Plan. Ich drehe die Flut zurück.",
  wrong: "Keine Krabben, und ein Irrtum kostet einen Chip. Diesmal bekommst du ihn zurück.",
  lucky: "Richtig, aber das war Glück! Noch mal zurück, und dann ordentlich.",
  single: "Das ist ein Chip, es könnten drei sein. Noch mal zurück: erst zwinkern.",
  offline: "Der Server antwortet nicht. Dein Fortschritt bleibt erhalten.",
  retry: "Noch mal versuchen",
  passed: "Lizenz zum Kneifen!",
  farewell:
    "Tauschen, Zeichen geben, ansagen, klauen, doppeln. Ein letzter Tipp: Ein Zeichen, das du zu oft gibst, fliegt auf.",
  playBots: "Mit Bots spielen",
  restart: "Noch einmal",
  decoy:
    "Das war eine Finte: Sie bedeutet nichts und verwirrt die Gegner. Nur das Zwinkern ist euer Zeichen.",
  early: "Das war euer Zeichen! Warte damit, bis ich es sage, sonst ruft {partner} dich umsonst.",
  tide: "Drei! Nichts mehr dabei? Dann tu einfach nichts. Das Wasser steigt, und oben endet dein Zug von selbst.",
  count:
    "Das geht auch ohne Zeichen. Zähl mit, was ein Gegner nimmt: Bei vier gleichen darfst du zuschlagen.",
  frenzyTitle: "Trubel lernen",
  frenzyWelcome:
    "Dasselbe Spiel, aber alle tauschen zugleich, und niemand wartet. Das dauert eine halbe Minute.",
  noTurns: "Keine Seiten, keine Züge. Schau: Alle greifen schon in den Ozean!",
  grab: "Auch du darfst jederzeit tauschen, und wer schneller ist, kriegt die Karte. Nimm den Piraten!",
  wash: "Den Rest will niemand. Warte einfach: Ist das Wasser oben, kommen vier neue Karten.",
  fresh: "Vier neue Karten, und alle schauen hin. Dein vierter Pirat: schnell!",
  frenzyPassed: "Bereit für den Trubel!",
  frenzyFarewell:
    "Ansagen, Klauen und Doppelkrabben bleiben gleich. Gib dein Zeichen, wenn ein neuer Ozean kommt und alle auf die Karten schauen.",
  backToGame: "Lektion schließen",
  backToRoom: "Zurück in den Raum",
  "show.teams": "{holder} und {partner} sind ein Team. Sie haben ein geheimes Zeichen.",
  "show.swap": "Tausche deine Karten einzeln gegen die in der Mitte.",
  "show.crabs": "Vier gleiche: {holder} hat Krabben! Sagen darf das nur {partner}.",
  "show.signal": "Also gibt {holder} das Zeichen: ein Zwinkern.",
  "show.call": "{partner} sieht es und ruft „Krabben!“ Das bringt einen Chip.",
  "show.rival": "Achte auch auf die Gegner. Warum winkt {rival}?",
  "show.steal": "{partner} erwischt {rival} zuerst und stiehlt einen Chip.",
  "show.end": "Ein falscher Ruf kostet einen Chip. Ist der Topf leer, gewinnt das reichste Team.",
};
