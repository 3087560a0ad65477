import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botFor } from '../../server/platform/workers/bot-for';
import { filesOf } from '../../server/platform/workers/game-files';
import { countPieces } from '../grid';
import { positionsOf, replay } from '../moves';
import { winnerOf } from '../places';
import { pick, seededRandom } from '../random';
import { safestMoves, winningMoves } from '../tactics';
import { Book, OPENINGS_FILE, SHORTCUTS_FILE, writeBook } from './book';
import { keyOf } from './keys';
import { connect4 } from './rules';
import { Solver } from './solver';

const read = filesOf('connect4');
const solver = new Solver(read('assembly.wasm'));
const bot = botFor('connect4');
const EMPTY = connect4.start();
const never = () => false;

const known = new Map();
function minimax(board) {
  const id = board.join();
  if (!known.has(id))
    known.set(id, Math.max(...connect4.legalMoves(board).map((col) => scoreOfMove(board, col, minimax))));
  return known.get(id);
}

function scoreOfMove(board, col, scoreOf) {
  const next = connect4.play(board, col);
  const outcome = connect4.outcome(next);
  if (!outcome) return 0 - scoreOf(next);
  return winnerOf(outcome) === null ? 0 : 22 - Math.ceil(countPieces(next) / 2);
}

const solved = (board) => solver.score(keyOf(board));

/** Unfinished boards of so many discs, from games in which neither side hands over a win. */
function boardsOf(discs, count) {
  const random = seededRandom(discs);
  const boards = [];
  while (boards.length < count) {
    let board = EMPTY;
    while (!connect4.outcome(board) && countPieces(board) < discs)
      board = connect4.play(board, pick(safestMoves(connect4, board), random));
    if (!connect4.outcome(board)) boards.push(board);
  }
  return boards;
}

test('scores agree with plain minimax on seeded endgames', () => {
  const boards = [30, 31, 32, 33, 36, 39, 40, 41].flatMap((discs) => boardsOf(discs, discs < 32 ? 10 : 25));
  const scores = boards.map(minimax);
  expect(boards.map(solved)).toEqual(scores);
  expect(new Set(scores.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
});

test('in the middle game a score is that of its best move, even after a search that was cut short', () => {
  for (const board of [14, 17, 20, 23, 26].flatMap((discs) => boardsOf(discs, 8))) {
    solver.within(50, () => solved(board));
    expect(solved(board)).toBe(
      Math.max(...connect4.legalMoves(board).map((col) => scoreOfMove(board, col, solved))),
    );
  }
});

test('a book reads back what was written', () => {
  const entries = new Map([
    [2 ** 48 + 5, [-1, 0]],
    [3, [1, 1]],
    [131, [0, 1]],
  ]);
  const book = new Book(writeBook(entries));
  for (const [key, value] of entries) expect(book.get(key)).toEqual(value);
  for (const key of [0, 4, 2 ** 49]) expect(book.get(key)).toBeUndefined();
});

test('the books are under 1 MB, give the published first moves, and agree with the solver', () => {
  const bytes = [OPENINGS_FILE, SHORTCUTS_FILE].map(
    (name) => statSync(`src/games/connect4/data/${name}`).size,
  );
  expect(bytes[0] + bytes[1]).toBeLessThan(1e6);
  const book = new Book(read(OPENINGS_FILE));
  const signOf = (board) => book.get(keyOf(board))[0];
  expect(connect4.legalMoves(EMPTY).map((col) => 0 - signOf(connect4.play(EMPTY, col)))).toEqual([
    -1, -1, 0, 1, 0, -1, -1,
  ]);
  for (const board of [...boardsOf(8, 6), ...boardsOf(9, 10)])
    expect(signOf(board)).toBe(solver.sign(keyOf(board)));
  for (let discs = 0; discs <= 8; discs++) {
    for (const board of boardsOf(discs, 40)) {
      const values = connect4.legalMoves(board).map((col) => Math.sign(scoreOfMove(board, col, signOf)));
      expect(signOf(board)).toBe(Math.max(...values));
    }
  }
});

test('late in a game perfect takes the quickest win and the slowest loss, and varies among equals', () => {
  let varied = 0;
  for (const board of [24, 25].flatMap((discs) => boardsOf(discs, 20))) {
    const chosen = new Set(
      [1, 2, 3, 4].map((seed) =>
        bot.choose(board, { opponent: 'owl', random: seededRandom(seed), outOfTime: never }),
      ),
    );
    for (const col of chosen) expect(scoreOfMove(board, col, solved)).toBe(solved(board));
    varied += Number(chosen.size > 1);
  }
  expect(varied).toBeGreaterThan(2);
});

test('hard sees a trap that is several moves away', () => {
  // Red threatens an open three on the bottom row; only an adjacent block stops it.
  const board = replay(connect4, EMPTY, [2, 2, 3]);
  for (let seed = 0; seed < 5; seed++)
    expect([1, 4]).toContain(
      bot.choose(board, { opponent: 'falcon', random: seededRandom(seed), outOfTime: never }),
    );
});

test.each([2, 3, 4, 5, 6])(
  'a puzzle of %i moves has one winning move at each step but the last, and no shorter win',
  (winIn) => {
    for (let seed = 0; seed < 3; seed++) {
      const { start, line } = bot.makePuzzle(winIn, { random: seededRandom(seed), outOfTime: never });
      const boards = positionsOf(connect4, start, line);
      expect(line).toHaveLength(2 * winIn - 1);
      expect(winnerOf(connect4.outcome(boards.at(-1)))).toBe(connect4.turn(start));
      expect(solved(start)).toBe(22 - Math.ceil(countPieces(boards.at(-1)) / 2));
      for (let ply = 0; ply < line.length - 1; ply += 2) {
        const wins = (col) => scoreOfMove(boards[ply], col, (board) => solver.sign(keyOf(board))) > 0;
        expect(winningMoves(connect4, boards[ply])).toEqual([]);
        expect(connect4.legalMoves(boards[ply]).filter(wins)).toEqual([line[ply]]);
      }
    }
  },
);
