import { expect, test } from 'vitest';
import { winnerOf } from '../places';
import makeBot from './bot';
import { xo } from './rules';

test.each([0, 1])('perfect never loses from seat %i, in any line of its own or its opponent', (seat) => {
  const bot = makeBot();
  // It picks from a weighted list in the order of the cells, so halving the range of draws finds every choice.
  function choices(board, low = 0, high = 0.999) {
    const [first, last] = [low, high].map((draw) =>
      bot.choose(board, { opponent: 'owl', random: () => draw }),
    );
    if (last - first <= 1 || high - low < 0.001) return new Set([first, last]);
    const middle = (low + high) / 2;
    return new Set([...choices(board, low, middle), ...choices(board, middle, high)]);
  }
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
