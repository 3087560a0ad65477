// Each ply has a row for its best line, which holds a length and then the moves.
import { MAX_PLY } from './generate';

const ROW = (MAX_PLY + 2) * 2;
const LINES = memory.data((MAX_PLY + 2) * ROW, 2);

export function clearLine(ply: i32): void {
  store<u16>(LINES + ply * ROW, 0);
}

export function extendLine(ply: i32, move: i32): void {
  const line = LINES + ply * ROW;
  const length = <i32>load<u16>(line + ROW);
  store<u16>(line, length + 1);
  store<u16>(line, move, 2);
  memory.copy(line + 4, line + ROW + 2, length * 2);
}

/** Returns a move of the root's best line, or 0 past its end. */
export function lineMove(index: i32): i32 {
  return index < <i32>load<u16>(LINES) ? load<u16>(LINES + index * 2, 2) : 0;
}
