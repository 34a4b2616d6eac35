export default {
  tagline: "Collect four crabs. Signal your partner. Don’t get caught.",
  playBots: "Play with bots",
  hostGame: "Host a game",
  backToGame: "Rejoin your last room",
  learn: "Learn to play",
  replayFile: "Replay a file",
  unofficial: "An unofficial way to play You’ve Got Crabs.",
  soloOptions: "Choose bots, mode and table",
  tableSize: "Players at the table",
  size: "{size} players",
  progress: "Ladder and past games",
  ladder: "Ladder",
} as const;
