// boardgame.io, with matches in memory and no undo history, sending the whole state after every move.
import { createRequire } from 'node:module';
import { drop, endsGame } from './connect4.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const game = {
  name: 'connect4',
  setup: () => ({ cells: Array(42).fill(0), isOver: false }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, playerID }, column) {
      const cell = drop(G.cells, column, Number(playerID) + 1);
      if (cell < 0) return INVALID_MOVE;
      G.isOver = endsGame(G.cells, cell);
    },
  },
  endIf: ({ G }) => G.isOver || undefined,
};

await Server({ games: [game], origins: [] }).run(Number(process.env.PORT));
console.log('ready');
