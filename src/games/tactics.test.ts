import { expect, test } from 'vitest';
import { botFor } from '../server/platform/workers/bot-for';
import { games } from './index';
import { pick, seededRandom } from './random';
import { winningMoves } from './tactics';

const cases = ['connect4', 'xo', 'nim'].flatMap((type) =>
  ['medium', 'hard', 'perfect'].map((level) => [type, level]),
);

test.each(cases)('at %s, %s takes a win and blocks one, even with no time to think', (type, level) => {
  const game = games[type];
  const random = seededRandom(1);
  const seen = { wins: 0, blocks: 0 };
  for (let round = 0; round < 40; round++) {
    let position = game.start(random);
    while (!game.outcome(position)) {
      const moves = game.legalMoves(position);
      const wins = winningMoves(game, position);
      const safe = moves.filter((move) => winningMoves(game, game.play(position, move)).length === 0);
      const choose = () => botFor(type).choose(position, { level, past: [], random, outOfTime: () => true });
      if (wins.length > 0) {
        seen.wins++;
        expect(wins).toContainEqual(choose());
      } else if (safe.length > 0 && safe.length < moves.length) {
        seen.blocks++;
        expect(safe).toContainEqual(choose());
      }
      position = game.play(position, pick(moves, random));
    }
  }
  expect(Math.min(seen.wins, seen.blocks)).toBeGreaterThan(20);
});
