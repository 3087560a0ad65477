import type { Coordinates, Game, Outcome } from '../game';
import { cellAt, emptyGrid, lineOutcome, readGrid, straightLines, turnByCount, withCell } from '../grid';
import type { Grid } from '../grid';

export const SIZE = 3;
export const CELLS: readonly number[] = Array.from({ length: SIZE * SIZE }, (_, index) => index);
const LINES = straightLines(SIZE, SIZE, SIZE);

const COLORS = ['X', 'O'] as const;
export type Sign = (typeof COLORS)[number];
export type XoBoard = Grid<Sign>;

export const coordinatesOf = (index: number): Coordinates => [Math.floor(index / SIZE), index % SIZE];

const outcome = (board: XoBoard): Outcome | null => lineOutcome(board, LINES, COLORS[0]);

/** A finished board is possible only if taking back one of the last mover's marks reopens the game. */
function isReachable(board: XoBoard): boolean {
  if (!outcome(board)) return true;
  const lastSign = COLORS[1 - turnByCount(board)];
  return CELLS.map(coordinatesOf).some(
    (cell) => cellAt(board, cell) === lastSign && !outcome(withCell(board, cell, null)),
  );
}

/** A move is a cell's index, 0 to 8, row by row from the top left. */
export const xo: Game<XoBoard, number> = {
  colors: COLORS,
  clocks: [
    [30, 1],
    [60, 2],
    [300, 5],
  ],
  points: { online: 3, easy: 1, medium: 3, hard: 5, perfect: 10 },
  badges: { master: 'xoChampion' },
  winnableFrom: [],
  start: () => emptyGrid(SIZE, SIZE),
  turn: turnByCount,
  legalMoves: (board) =>
    outcome(board) ? [] : CELLS.filter((index) => !cellAt(board, coordinatesOf(index))),
  play: (board, index) => withCell(board, coordinatesOf(index), COLORS[turnByCount(board)]),
  outcome,
  fromBoard(input) {
    const board = readGrid(input, SIZE, SIZE, COLORS);
    return board && isReachable(board) ? board : null;
  },
};
