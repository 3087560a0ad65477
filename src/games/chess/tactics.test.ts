import { expect, test } from 'vitest';
import { filesOf } from '../../server/platform/workers/game-files';
import { Engine } from './engine';
import { positionAt } from './rules';
import { solutionOf } from './tactics';

const engine = new Engine(filesOf('chess'));

function asked(fen) {
  engine.forget();
  const solution = solutionOf(engine, positionAt(fen), { nodes: 5000, second: 75 });
  return solution?.whole.slice(0, solution.asked).filter((_, ply) => ply % 2 === 0);
}

test('a solution goes on until the gain is plain, or to mate', () => {
  expect(asked('3q3k/pp3ppp/8/4N3/8/8/PP3PPP/R5K1 w - - 0 1')).toEqual(['e5f7', 'f7d8']);
  expect(asked('r5k1/pp3ppp/1q6/8/8/4R3/PP3PPP/4R1K1 w - - 0 1')).toEqual(['e3e8', 'e1e8']);
});

test('a position with two ways to win, or none, is no puzzle', () => {
  expect(asked('6k1/pp3ppp/8/3q4/2P1P3/8/PP3PPP/R5K1 w - - 0 1')).toBeUndefined();
  expect(asked('r5k1/pp3ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 1')).toBeUndefined();
});
