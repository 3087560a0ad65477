import { COLUMNS, ROWS, connect4 } from './rules';
import type { Connect4Board } from './rules';

/**
 * Encodes each column in seven bits: a one for each of the mover's discs, from the bottom up, under a one
 * that marks the height.
 */
function columnCodes(board: Connect4Board): number[] {
  const mover = connect4.colors[connect4.turn(board)];
  return COLUMNS.map((col) => {
    let code = 1;
    for (let row = 0; row < ROWS; row++) {
      const disc = board[row]![col];
      if (disc) code = code * 2 + (disc === mover ? 1 : 0);
    }
    return code;
  });
}

const append = (key: number, code: number): number => key * 128 + code;

/**
 * Encodes a position as one number, which its mirror image shares. The solver and the books know positions by
 * it.
 */
export function keyOf(board: Connect4Board): number {
  const codes = columnCodes(board);
  return Math.min(codes.reduce(append), codes.reduceRight(append));
}
