import { cellAt, readGrid, turnByCount, withCell } from '../grid';
import { facts } from './facts';
import { COLS, COLUMNS, ROWS, connect4, landingRow } from './rules';
import type { Connect4Board } from './rules';

const COLORS = facts.colors;

/** Tells whether the discs can be lifted off in alternating colours, down to an empty board. */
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
  if (!connect4.outcome(board)) return canUnstack(board);
  // The last disc must be the one that ended the game.
  const lastColor = COLORS[1 - turnByCount(board)];
  return COLUMNS.some((col) => {
    const top = [landingRow(board, col) + 1, col] as const;
    if (cellAt(board, top) !== lastColor) return false;
    const before = withCell(board, top, null);
    return !connect4.outcome(before) && canUnstack(before);
  });
}

export function fromBoard(input: unknown): Connect4Board | null {
  const board = readGrid(input, ROWS, COLS, COLORS);
  return board && isReachable(board) ? board : null;
}
