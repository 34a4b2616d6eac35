export default {
  meetCrabs: "Meet the crabs",
  collect: "Collect four alike.",
  "collect.how": "Swap your cards, one for one, with the four in the Ocean.",
  signal: "Signal your partner.",
  "signal.how": "Four alike are “crabs”, but you can’t say so yourself.",
  call: "See the signal? Call it.",
  "call.how": "Right takes a token from the pot. Wrong puts one in.",
  steal: "Catch your rivals.",
  "steal.how": "Accuse one at any time. Right steals a token. Wrong gives them one.",
  turns: "The sides take turns.",
  "turns.how":
    "Partners sit on opposite sides. The side that the arrow points at swaps all at once, until nobody there wants more.",
  ocean: "Nobody wants these?",
  "ocean.how": "If neither side swaps, four new cards are dealt to the Ocean.",
  double: "Double Crabs.",
  "double.how":
    "Called while your partner has crabs too? Call back at once, and take three tokens from anywhere. Taking from rivals spares the pot, and keeps the game going when you are behind.",
  end: "The pot runs dry.",
  "end.how":
    "The team with the most tokens wins. In a tie, the next point does, and a wrong call puts you out.",
  wild: "The wild card.",
  "wild.how":
    "With any three alike it makes crabs. Its holder wears claws: slow swaps and big gestures.",
  count: "Count the cards.",
  "count.how":
    "You need no signal to accuse. If you saw a rival take the same kind again and again, or just have a hunch, say so.",
  frenzy: "Frenzy (our addition).",
  "frenzy.how":
    "No turns: everybody swaps at once. When nobody wants any more, the Ocean gets four new cards.",
  tide: "Turns end by themselves (our addition).",
  "tide.how":
    "While nobody swaps the water rises, and at the top the turn ends. It waits while you hold a card. Anybody can ask for more time in the menu.",
  second: "Be quick about it.",
  "second.how":
    "The boxed game allows one second to call back. A screen takes time, so the host can allow more.",
  faces: "Fair signals with real faces.",
  "faces.how":
    "Silent, with no words or numbers, and where every player could see them: nothing under the table. Decoys are fair.",
} as const;
