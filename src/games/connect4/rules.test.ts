import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../moves';
import { emptyGrid, withCell } from '../grid';
import { fromBoard } from './from-board';
import { connect4, LINES } from './rules';

const empty = connect4.start(Math.random);
const after = (columns) => replay(connect4, empty, [...columns].map(Number));

test('positions per ply match the published counts', () => {
  const counts = [];
  let level = new Map([['', empty]]);
  for (let ply = 0; ply <= 8; ply++) {
    counts.push(level.size);
    const next = new Map();
    for (const board of ply < 8 ? level.values() : []) {
      for (const move of connect4.legalMoves(board)) {
        const child = connect4.play(board, move);
        next.set(child.join(), child);
      }
    }
    level = next;
  }
  expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
});

test('all 69 lines win for either colour, and none wins with a disc missing', () => {
  const lines = [];
  const run = (row, col, down, across) => [0, 1, 2, 3].map((n) => [row + n * down, col + n * across]);
  for (let row = 0; row < 6; row++) for (let col = 0; col < 4; col++) lines.push(run(row, col, 0, 1));
  for (let row = 0; row < 3; row++) for (let col = 0; col < 7; col++) lines.push(run(row, col, 1, 0));
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 4; col++) lines.push(run(row, col, 1, 1), run(row, col + 3, 1, -1));
  }
  expect(lines).toHaveLength(69);
  expect(LINES).toHaveLength(69);
  for (const cells of lines) {
    for (const [winner, color] of ['red', 'yellow'].entries()) {
      const board = cells.reduce((grid, cell) => withCell(grid, cell, color), emptyGrid(6, 7));
      expect(connect4.outcome(board)).toEqual({ places: [1 + winner, 2 - winner], cells });
      for (const cell of cells) expect(connect4.outcome(withCell(board, cell, null))).toBeNull();
    }
  }
});

test('five in a row reports every cell once', () => {
  expect(connect4.outcome(after('001133442')).cells).toEqual([0, 1, 2, 3, 4].map((col) => [5, col]));
});

test('a full column takes no disc, and a full board is a draw', () => {
  expect(connect4.legalMoves(after('000000'))).toEqual([1, 2, 3, 4, 5, 6]);
  const full = after('010101' + '101010' + '232323' + '323232' + '454545' + '545454' + '666666');
  expect(connect4.outcome(full)).toEqual({ places: [1, 1], cells: [] });
});

test('every board reached by play is accepted', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 42, size: 'max' }), (choices) => {
      let board = empty;
      for (const choice of choices) {
        const moves = connect4.legalMoves(board);
        if (moves.length > 0) board = connect4.play(board, moves[choice % moves.length]);
      }
      expect(fromBoard(board)).toEqual(board);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ['a floating disc', withCell(empty, [2, 3], 'red')],
  ['yellow moving first', withCell(empty, [5, 3], 'yellow')],
  ['red twice running', withCell(after('3'), [5, 4], 'red')],
  ['yellow under the only red', withCell(withCell(empty, [5, 3], 'yellow'), [4, 3], 'red')],
  ['a move after the win', connect4.play(after('0101010'), 6)],
  ['a wrong size', empty.slice(1)],
  ['a wrong colour', withCell(empty, [5, 3], 'X')],
])('a board with %s is impossible', (_, board) => {
  expect(fromBoard(board)).toBeNull();
});
