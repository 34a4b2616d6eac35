export default {
  title: "Learn to play",
  welcome:
    "Four alike make crabs. Collect them, then tip off your partner without your rivals noticing. This takes two minutes, and nothing can go wrong.",
  learner: "Rookie",
  start: "Deal me in",
  step: "Step {step} of {steps}",
  swap: "You hold two of {pirate}. Get a third: tap a card you don’t need, then the pirate in the Ocean.",
  theirTurn:
    "The arrow turns. The other row swaps, all at once and as often as they like. {partner}, over there, is your partner.",
  fourth: "Your turn again, and your partner {partner} has dropped a fourth pirate. Grab him!",
  signal:
    "You’ve got crabs! Only {partner} can say so. Press “{signal}” to give your secret sign: a wink.",
  called: "{partner} saw it! Your team takes a token from the pot.",
  watchPartner: "Now watch {partner}. Crabs fidget all the time, so wait for the wink…",
  call: "A wink! The rest was only fidgeting. Press “{call}”",
  scored: "Another token! A wrong call would have cost you one.",
  watchRival: "Your rivals have a signal too. Keep an eye on {rival}…",
  steal: "{rival} took a card, and now he can’t stop waving. Fishy! Tap him, then “{accuse}”",
  stole: "Caught! His team pays yours a token. They can do the same to you.",
  again: "One trick left. Your fourth {astronaut} is floating in the Ocean. You know what to do.",
  both: "{partner} is winking: you both have crabs! Don’t call yet. Wink back, so that she knows.",
  callBack: "She calls you. Press “{callBack}” In a real game you have only a second or so.",
  claim:
    "{double} Pick three tokens. Empty the pot and the richest team wins; take from rivals and the game goes on.",
  claimed: "What a haul. I have nothing left to teach you.",
  slip: "That’s allowed, but it isn’t the plan. I’ll turn back the tide.",
  wrong: "No crabs there, and a wrong call costs a token. This once, have it back.",
  lucky: "Right, but that was luck! Let’s go back and do it properly.",
  single: "That’s one token, and you could have three. Let’s go back: wink first.",
  offline: "The referee is not answering. Your place is kept.",
  retry: "Try again",
  passed: "Licensed to crab!",
  farewell:
    "Swap, signal, call, steal, double. One last tip: a signal that you use too often gets spotted.",
  playBots: "Play with bots",
  restart: "Once more",
  decoy:
    "That was a decoy: it means nothing, and keeps your rivals guessing. Only the wink is your signal.",
  early: "That was your signal! Keep it until I say, or {partner} will call you for nothing.",
  tide: "Three! Nothing more you want? Then do nothing. The water rises, and at the top your turn ends by itself.",
  count:
    "You need no signal for that. Count what a rival takes: four alike, and you may accuse on the count alone.",
  frenzyTitle: "Learn Frenzy",
  frenzyWelcome:
    "The same game with no turns: everybody swaps at once, and nobody waits. This takes half a minute.",
  noTurns: "No sides and no turns. Look: they are all at the Ocean already!",
  grab: "You may swap at any time too, and the quickest gets the card. Take that pirate!",
  wash: "Nobody wants the rest. Just wait: when the water reaches the top, four new cards come.",
  fresh: "Four new cards, and everybody is looking. Your fourth pirate: quick!",
  frenzyPassed: "Ready for a Frenzy!",
  frenzyFarewell:
    "Calls, steals and Double Crabs are as ever. Signal just as a fresh Ocean lands, when all eyes are on the cards.",
  backToGame: "Close this lesson",
} as const;
