import { expect, test } from 'vitest';
import { botFor } from '../server/platform/workers/bot-for';
import { games } from './index';
import { replay } from './moves';
import { ladderOf } from './opponents';
import { pick, seededRandom } from './random';
import { safestMoves, winningMoves } from './tactics';

const cases = ['connect4', 'xo', 'nim'].flatMap((type) =>
  ladderOf(games[type]).flatMap(({ id, level }) => (level === 'easy' ? [] : [[type, id]])),
);

test.each(cases)('at %s, %s takes a win and blocks one, even with no time to think', (type, opponent) => {
  const game = games[type];
  const random = seededRandom(1);
  const seen = { wins: 0, blocks: 0 };
  for (let round = 0; round < 40; round++) {
    let position = game.start(random);
    while (!game.outcome(position)) {
      const moves = game.legalMoves(position);
      const wins = winningMoves(game, position);
      const safe = moves.filter((move) => winningMoves(game, game.play(position, move)).length === 0);
      const choose = () =>
        botFor(type).choose(position, { opponent, past: [], random, outOfTime: () => true });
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

test('at Connect 4, the chick misses most threats, and the cat misses diagonal ones more than upright ones', () => {
  const random = seededRandom(1);
  function missedShare(opponent, moves) {
    const board = replay(games.connect4, games.connect4.start(), moves);
    expect(safestMoves(games.connect4, board)).toEqual([6]);
    const thinking = { opponent, past: [], random, outOfTime: () => false };
    const played = Array.from({ length: 300 }, () => botFor('connect4').choose(board, thinking));
    return played.filter((col) => col !== 6).length / played.length;
  }
  const upright = [6, 2, 6, 3, 6];
  const diagonal = [3, 4, 4, 5, 6, 5, 5, 6, 6, 0, 0];
  expect(missedShare('chick', upright)).toBeGreaterThan(0.5);
  expect(missedShare('cat', diagonal)).toBeGreaterThan(1.5 * missedShare('cat', upright));
});
