// Every claim that a lesson makes, checked with the solver.
import { describe, expect, test } from 'vitest';
import { botFor } from '../../server/platform/workers/bot-for';
import { bestOf } from '../bot';
import { replay } from '../moves';
import { winningMoves } from '../tactics';
import { LESSONS, columnsIn, threatsOf } from './lessons';
import { COLUMNS, LINES, ROWS, connect4, landingRow } from './rules';

const boardAfter = (columns) => replay(connect4, connect4.start(), columnsIn(columns));
const optionsAfter = (columns) =>
  botFor('connect4').solveMoves(boardAfter(columns), 6, { outOfTime: () => false });
const movesOf = (options) => options.map(({ move }) => move);
/** As the lessons count: columns from 1 at the left, and rows from 1 at the bottom. */
const threats = (columns, color) =>
  threatsOf(boardAfter(columns), color)
    .map(([row, col]) => `column ${col + 1} row ${ROWS - row}`)
    .sort();

describe.each(Object.entries(LESSONS))('%s', (_, exercises) => {
  test.each(exercises)(
    'after "$from" the right moves are exactly those given, against the longest defence',
    ({ from, line, survives }) => {
      let played = from;
      for (const [step, moves] of line.entries()) {
        const options = optionsAfter(played);
        if (step % 2 === 1) expect(movesOf(bestOf(options))).toContain(Number(moves));
        else if (survives)
          expect(
            movesOf(options.filter((each) => each.result !== 'loss' || (each.in ?? Infinity) > survives)),
          ).toEqual(columnsIn(moves));
        else expect(bestOf(options)).toMatchObject(columnsIn(moves).map((move) => ({ move, result: 'win' })));
        played += moves;
      }
    },
  );
});

test('the centre: it lies on the most lines, and alone wins from the start and after a reply on top', () => {
  const linesThrough = (col) =>
    LINES.filter((line) => line.some((cell) => cell.join() === `${ROWS - 1},${col}`));
  expect(COLUMNS.map((col) => linesThrough(col).length)).toEqual([3, 4, 5, 7, 5, 4, 3]);
  expect(optionsAfter('').map(({ result }) => result)).toEqual([
    'loss',
    'loss',
    'draw',
    'win',
    'draw',
    'loss',
    'loss',
  ]);
  expect(movesOf(optionsAfter('33').filter(({ result }) => result === 'win'))).toEqual([3]);
});

test('win or block: the first threat is on a diagonal, and in the second both sides have three', () => {
  const [first, second] = LESSONS['win-or-block'];
  const { cells } = connect4.outcome(boardAfter(`${first.from}01`));
  expect([0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])).size)).toEqual([4, 4]);
  expect([threats(second.from, 'red'), threats(second.from, 'yellow')]).toEqual([
    ['column 1 row 4'],
    ['column 2 row 4'],
  ]);
});

test('an open three threatens at both ends and wins in two', () => {
  expect(threats('33221', 'red')).toEqual(['column 1 row 1', 'column 5 row 1']);
  expect(threats('33224', 'red')).toEqual(['column 2 row 1', 'column 6 row 1']);
  expect(bestOf(optionsAfter('3322'))).toMatchObject([{ in: 2 }, { in: 2 }]);
});

test('under a threat: each wrong move is answered by a win on top of it', () => {
  for (const { from, line } of LESSONS['under-a-threat']) {
    const wrong = COLUMNS.filter((col) => !line[0].includes(col));
    expect(wrong.map((col) => winningMoves(connect4, boardAfter(from + col)))).toEqual(
      wrong.map((col) => [col]),
    );
    expect(threats(from, 'red')).toEqual(wrong.map((col) => `column ${col + 1} row 2`));
  }
});

test('stacked threats: the first move makes two in one column, and wins in two, then in three', () => {
  const [first, second] = LESSONS['stacked-threats'];
  expect(threats(first.from + first.line[0], 'red')).toEqual(['column 4 row 2', 'column 4 row 3']);
  expect(threats(second.from + second.line[0], 'red')).toEqual(['column 5 row 2', 'column 5 row 3']);
  expect([first, second].map(({ from }) => bestOf(optionsAfter(from))[0].in)).toEqual([2, 3]);
});

test('odd and even: in the last open column Red gets the odd rows and Yellow the even, and only waiting wins', () => {
  const exercises = LESSONS['odd-and-even'];
  const mover = ({ from }) => connect4.colors[from.length % 2];
  expect(exercises.map((each) => [mover(each), ...threats(each.from, mover(each))])).toEqual([
    ['red', 'column 3 row 3'],
    ['red', 'column 5 row 5'],
    ['yellow', 'column 1 row 6'],
  ]);
  for (const { from, line } of exercises) {
    expect(optionsAfter(from).filter(({ result }) => result === 'win')).toHaveLength(1);
    const board = boardAfter(from + line.slice(0, -2).join(''));
    const [last, ...others] = connect4.legalMoves(board);
    expect([others, (ROWS - landingRow(board, last)) % 2 === 1]).toEqual([[], connect4.turn(board) === 0]);
  }
});
