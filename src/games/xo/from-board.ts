import { cellAt, readGrid, turnByCount, withCell } from '../grid';
import { CELLS, SIZE, coordinatesOf, xo } from './rules';
import type { XoBoard } from './rules';
import { facts } from './facts';

/** A finished board is possible only if taking back one of the last mover's marks reopens the game. */
function isReachable(board: XoBoard): boolean {
  if (!xo.outcome(board)) return true;
  const lastSign = facts.colors[1 - turnByCount(board)];
  return CELLS.map(coordinatesOf).some(
    (cell) => cellAt(board, cell) === lastSign && !xo.outcome(withCell(board, cell, null)),
  );
}

export function fromBoard(input: unknown): XoBoard | null {
  const board = readGrid(input, SIZE, SIZE, facts.colors);
  return board && isReachable(board) ? board : null;
}
