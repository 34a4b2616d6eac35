// boardgame.io with its store in memory. The undo history is off, as it would grow with each swap.
import { createRequire } from "node:module";
import { deal, swap } from "./cards.js";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const Crabs = {
  name: "crabs",
  disableUndo: true,
  setup: ({ random }) => deal(random.Shuffle),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], ocean: G.ocean, side: G.side }),
  moves: {
    swap: {
      move: ({ G, playerID }, give, take) =>
        swap(G, Number(playerID), give, take) ? INVALID_MOVE : undefined,
      client: false,
      ignoreStaleStateID: true, // a whole side swaps at once
    },
  },
};

const address = { port: Number(process.argv[2]), host: "127.0.0.1" };
await Server({ games: [Crabs], origins: [] }).run({ port: address });
