import { expect, onTestFinished, test } from 'vitest';
import { games } from '../../../games';
import { seededRandom } from '../../../games/random';
import { BotPool } from './bot-pool';
import { THREADS } from './pool';

test('a move is worked out before the reviews that were asked for ahead of it', async () => {
  const pool = new BotPool(seededRandom(1));
  onTestFinished(() => pool.close());
  const [board, done] = [games.xo.start(), []];
  const reviews = Array.from({ length: 50 }, () => pool.judge('xo', board).then(() => done.push('review')));
  const moves = Array.from({ length: 2 * THREADS }, () =>
    pool.choose('xo', 'perfect', board).then(() => done.push('move')),
  );
  await Promise.all([...reviews, ...moves]);
  expect(done.slice(0, THREADS + 1)).toEqual(Array(THREADS + 1).fill('move'));
});
