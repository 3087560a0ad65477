import type { Game, Outcome } from '../game';
import { cellAt, emptyGrid, lineOutcome, readGrid, straightLines, turnByCount, withCell } from '../grid';
import type { Grid } from '../grid';

export const ROWS = 6;
export const COLS = 7;
export const COLUMNS: readonly number[] = Array.from({ length: COLS }, (_, col) => col);
export const LINES = straightLines(ROWS, COLS, 4);

const COLORS = ['red', 'yellow'] as const;
export type Disc = (typeof COLORS)[number];
export type Connect4Board = Grid<Disc>;

/** The row where a disc would land, or -1 if the column is full. */
export const landingRow = (board: Connect4Board, col: number): number =>
  board.findLastIndex((row) => row[col] === null);

const outcome = (board: Connect4Board): Outcome | null => lineOutcome(board, LINES, COLORS[0]);

/** Whether the discs can be lifted off in turn, down to an empty board. */
function canUnstack(board: Connect4Board): boolean {
  const heights = COLUMNS.map((col) => ROWS - 1 - landingRow(board, col));
  const deadEnds = new Set<number>();
  const unstack = (discs: number, key: number): boolean => {
    if (discs === 0) return true;
    if (deadEnds.has(key)) return false;
    const color = COLORS[(discs - 1) % 2];
    const found = heights.some((height, col) => {
      if (cellAt(board, [ROWS - height, col]) !== color) return false;
      heights[col] = height - 1;
      const possible = unstack(discs - 1, key + (1 << (3 * col)));
      heights[col] = height;
      return possible;
    });
    deadEnds.add(key);
    return found;
  };
  return unstack(
    heights.reduce((sum, height) => sum + height),
    0,
  );
}

function isReachable(board: Connect4Board): boolean {
  const floats = board.some((cells, row) => cells.some((cell, col) => cell && row < landingRow(board, col)));
  if (floats) return false;
  if (!outcome(board)) return canUnstack(board);
  // The last disc must be the one that ended the game.
  const lastColor = COLORS[1 - turnByCount(board)];
  return COLUMNS.some((col) => {
    const top = [landingRow(board, col) + 1, col] as const;
    if (cellAt(board, top) !== lastColor) return false;
    const before = withCell(board, top, null);
    return !outcome(before) && canUnstack(before);
  });
}

/** A move is a zero-based column. */
export const connect4: Game<Connect4Board, number> = {
  colors: COLORS,
  clocks: [
    [60, 2],
    [180, 2],
    [300, 5],
  ],
  points: { online: 5, easy: 1, medium: 3, hard: 5, perfect: 10 },
  badges: { master: 'connect4Master', hardWin: 'gifted' },
  winnableFrom: [0],
  start: () => emptyGrid(ROWS, COLS),
  turn: turnByCount,
  legalMoves: (board) => (outcome(board) ? [] : COLUMNS.filter((col) => board[0]?.[col] === null)),
  play: (board, col) => withCell(board, [landingRow(board, col), col], COLORS[turnByCount(board)]),
  outcome,
  fromBoard(input) {
    const board = readGrid(input, ROWS, COLS, COLORS);
    return board && isReachable(board) ? board : null;
  },
};
