// This is kept apart from `fen.ts`, because every page that shows a picture of the game loads it.

export const EMPTY = ' ';

/** Lists the squares from a8 to h1. Each is a piece's letter, in capitals for White, or `EMPTY`. */
export function squaresOf(fen: string): string[] {
  const squares: string[] = [];
  for (const sign of fen.split(' ', 1)[0]!) {
    if (sign > '8') squares.push(sign);
    else for (let gap = Number(sign); gap > 0; gap--) squares.push(EMPTY);
  }
  return squares;
}
