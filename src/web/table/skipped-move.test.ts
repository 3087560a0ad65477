import { expect, test } from 'vitest';
import { backgammon } from '../../games/backgammon/rules';
import { playThrough } from '../../games/moves';
import { skippedMove } from './skipped-move';

const MOVES = [
  { roll: [2, 1] },
  {
    steps: [
      [13, 11],
      [6, 5],
    ],
  },
  { roll: [4, 2] },
];
const at = (ply) => playThrough(backgammon, backgammon.start(Math.random), MOVES.slice(0, ply));

test('a play that arrives with the next roll is found, and one that arrived alone is not told twice', () => {
  expect(skippedMove(backgammon, at(1), at(3))).toEqual({ seat: 0, move: MOVES[1], after: at(2).position });
  for (const [from, to] of [
    [0, 1],
    [1, 2],
    [2, 3],
    [0, 2],
  ])
    expect(skippedMove(backgammon, at(from), at(to))).toBeUndefined();
});
