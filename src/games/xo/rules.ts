import type { Coordinates, Game, Outcome } from '../game';
import { cellAt, emptyGrid, lineOutcome, straightLines, turnByCount, withCell } from '../grid';
import type { Grid } from '../grid';
import { facts } from './facts';

export const SIZE = 3;
export const CELLS: readonly number[] = Array.from({ length: SIZE * SIZE }, (_, index) => index);
export const LINES = straightLines(SIZE, SIZE, SIZE);

const COLORS = facts.colors;
export type Sign = (typeof COLORS)[number];
export type XoBoard = Grid<Sign>;

export const coordinatesOf = (index: number): Coordinates => [Math.floor(index / SIZE), index % SIZE];

const outcome = (board: XoBoard): Outcome | null => lineOutcome(board, LINES, COLORS[0]);

/** A move is a cell's index, 0 to 8, row by row from the top left. */
export const xo: Game<XoBoard, number> = {
  ...facts,
  start: () => emptyGrid(SIZE, SIZE),
  turn: turnByCount,
  legalMoves: (board) =>
    outcome(board) ? [] : CELLS.filter((index) => !cellAt(board, coordinatesOf(index))),
  play: (board, index) => withCell(board, coordinatesOf(index), COLORS[turnByCount(board)]),
  outcome,
};
