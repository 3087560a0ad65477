import type { Game, Outcome } from '../game';
import { emptyGrid, lineOutcome, straightLines, turnByCount, withCell } from '../grid';
import type { Grid } from '../grid';
import { facts } from './facts';

export const ROWS = 6;
export const COLS = 7;
export const COLUMNS: readonly number[] = Array.from({ length: COLS }, (_, col) => col);
export const LINES = straightLines(ROWS, COLS, 4);

const COLORS = facts.colors;
export type Disc = (typeof COLORS)[number];
export type Connect4Board = Grid<Disc>;

/** Returns the row where a disc would land, or -1 if the column is full. */
export const landingRow = (board: Connect4Board, col: number): number =>
  board.findLastIndex((row) => row[col] === null);

const outcome = (board: Connect4Board): Outcome | null => lineOutcome(board, LINES, COLORS[0]);

/** A move is a zero-based column. */
export const connect4: Game<Connect4Board, number> = {
  ...facts,
  start: () => emptyGrid(ROWS, COLS),
  turn: turnByCount,
  legalMoves: (board) => (outcome(board) ? [] : COLUMNS.filter((col) => board[0]?.[col] === null)),
  play: (board, col) => withCell(board, [landingRow(board, col), col], COLORS[turnByCount(board)]),
  outcome,
};
