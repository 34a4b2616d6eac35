export default {
  meetCrabs: "Die Krabben stellen sich vor",
  collect: "Sammle vier gleiche.",
  "collect.how": "Tausche deine Karten einzeln mit den vier im Ozean.",
  signal: "Gib das Zeichen.",
  "signal.how": "Vier gleiche sind „Krabben“, doch du darfst es nicht selbst sagen.",
  call: "Zeichen gesehen? Ruf es aus.",
  "call.how": "Richtig bringt einen Chip aus dem Topf. Falsch kostet einen.",
  steal: "Erwisch die Gegner.",
  "steal.how": "Beschuldige jederzeit. Richtig klaut einen Chip. Falsch schenkt ihnen einen.",
  turns: "Die Seiten wechseln sich ab.",
  "turns.how":
    "Partner sitzen sich gegenüber. Die Seite, auf die der Pfeil zeigt, tauscht gleichzeitig, bis dort niemand mehr will.",
  ocean: "Keiner will sie?",
  "ocean.how": "Tauscht keine Seite, kommen vier neue Karten in den Ozean.",
  double: "Doppelkrabben.",
  "double.how":
    "Du wirst gerufen und dein Gegenüber hat auch Krabben? Ruf sofort zurück und nehmt drei Chips, woher ihr wollt. Nehmt ihr sie den Gegnern, bleibt der Topf voll und das Spiel geht weiter.",
  end: "Der Topf wird leer.",
  "end.how":
    "Das Team mit den meisten Chips gewinnt. Bei Gleichstand zählt der nächste Punkt, und wer falsch ruft, scheidet aus.",
  wild: "Der Joker.",
  "wild.how":
    "Mit drei gleichen ergibt er Krabben. Wer ihn hält, trägt Scheren: langsames Tauschen, große Gesten.",
  count: "Zähl die Karten.",
  "count.how":
    "Zum Beschuldigen brauchst du kein Zeichen. Nimmt jemand immer wieder dieselbe Sorte, oder hast du nur ein Gefühl, sag es.",
  frenzy: "Trubel (unsere Zugabe).",
  "frenzy.how":
    "Keine Züge: Alle tauschen zugleich. Will niemand mehr, kommen vier neue Karten in den Ozean.",
  tide: "Züge enden von selbst (unsere Zugabe).",
  "tide.how":
    "Solange niemand tauscht, steigt das Wasser; ist es oben, endet der Zug. Es wartet, solange du eine Karte hältst. Im Menü können alle um mehr Zeit bitten.",
  second: "Aber schnell.",
  "second.how":
    "Das Originalspiel lässt eine Sekunde zum Zurückrufen. Ein Bildschirm kostet Zeit, darum kann der Host mehr erlauben.",
  faces: "Faire Zeichen mit echten Gesichtern.",
  "faces.how":
    "Lautlos, ohne Wörter und Zahlen, und so, dass alle sie sehen könnten: nichts unter dem Tisch. Finten sind erlaubt.",
};
