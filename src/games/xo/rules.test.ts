import { expect, test } from 'vitest';
import { winnerOf } from '../places';
import { fromBoard } from './from-board';
import { xo } from './rules';

function walk() {
  const results = { X: 0, O: 0, draw: 0 };
  const positions = new Set();
  const visit = (board) => {
    positions.add(board.join());
    const outcome = xo.outcome(board);
    if (outcome) results[xo.colors[winnerOf(outcome)] ?? 'draw']++;
    else for (const move of xo.legalMoves(board)) visit(xo.play(board, move));
  };
  visit(xo.start(Math.random));
  return { results, positions };
}
const { results, positions } = walk();

test('games and positions match the published counts', () => {
  expect(results).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(results.X + results.O + results.draw).toBe(255_168);
  expect(positions.size).toBe(5478);
});

test('of all 19,683 boards, exactly the reachable ones are accepted', () => {
  const accepted = new Set();
  for (let code = 0; code < 3 ** 9; code++) {
    const cells = [...code.toString(3).padStart(9, '0')].map((digit) => [null, 'X', 'O'][digit]);
    const board = fromBoard([cells.slice(0, 3), cells.slice(3, 6), cells.slice(6)]);
    if (board) accepted.add(board.join());
  }
  expect([...accepted].sort()).toEqual([...positions].sort());
});
