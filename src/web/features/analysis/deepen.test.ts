import { expect, test } from 'vitest';
import chessBot from '../../../games/chess/bot';
import { chess, positionAt } from '../../../games/chess/rules';
import { seededRandom } from '../../../games/random';
import { filesOf } from '../../../server/platform/workers/game-files';
import { deepen } from './deepen';
import type { Lines } from './deepen';

const bot = chessBot(filesOf('chess'));

/** Each slice counts as 0.8 s, and the first slice is cut short. */
async function shownFor(fen: string, earlier?: Lines): Promise<Lines[]> {
  const position = positionAt(fen);
  const shown: Lines[] = [];
  let slices = 0;
  await deepen({
    search(limits) {
      const isShort = slices++ === 0;
      const budget = { random: seededRandom(1), outOfTime: () => isShort };
      return Promise.resolve(bot.search!(position, limits as { depth: number; without: string[] }, budget));
    },
    legalMoves: chess.legalMoves(position).length,
    whenWanted: () => Promise.resolve(),
    show: (lines) => shown.push(lines),
    earlier,
    now: () => 800 * slices,
  });
  return shown;
}

test('three different lines deepen together, the best first, until the time is spent', async () => {
  const shown = await shownFor('6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1');
  expect(shown.map(({ depth, isWorking }) => [depth, isWorking])).toEqual([
    [6, true],
    [7, true],
    [7, false],
  ]);
  const { lines } = shown.at(-1)!;
  expect(lines[0]).toMatchObject({ line: ['a1a8'], winIn: 1 });
  expect(new Set(lines.map(({ line }) => line[0])).size).toBe(3);
});

test('a forced move is the only line, and asking for more goes on from the depth reached', async () => {
  const fen = 'k7/8/1K6/8/8/8/8/7R b - - 0 1';
  const last = (await shownFor(fen)).at(-1)!;
  expect(last.lines).toMatchObject([{ line: ['a8b8', 'h1h8'], winIn: -1 }]);
  expect((await shownFor(fen, last))[1]!.depth).toBe(last.depth + 1);
});
