import { expect, test } from 'vitest';
import { winnerOf } from '../places';
import makeBot from './bot';
import { CELLS, xo } from './rules';

test.each([0, 1])('perfect never loses from seat %i, in any line of its own or its opponent', (seat) => {
  const bot = makeBot();
  // It draws one number for a move, so these reach every move that it might choose.
  const choices = (board) =>
    new Set(
      CELLS.map((cell) => bot.choose(board, { level: 'perfect', random: () => (cell + 0.5) / CELLS.length })),
    );
  const winners = new Set();
  const seen = new Set();
  const explore = (board) => {
    if (seen.has(board.join())) return;
    seen.add(board.join());
    const outcome = xo.outcome(board);
    if (outcome) {
      winners.add(winnerOf(outcome));
      return;
    }
    for (const move of xo.turn(board) === seat ? choices(board) : xo.legalMoves(board))
      explore(xo.play(board, move));
  };
  explore(xo.start());
  expect(winners).toEqual(new Set([seat, null]));
  expect(seen.size).toBeGreaterThan(1000);
});
