// These bounds need no search. The opponent can answer every move in the cell above it, and pair off the
// cells that this leaves over. That settles who can get which cells, and if the mover's hold no four, the
// mover cannot win.
import { BOARD, EVEN_ROWS, ODD_ROWS, above, column, count, hasFour, lowestOf, playableCells } from './board';

const NO_BOUND = 21;

/**
 * Returns the most that the first player, who is to move, can score. The second can claim every even cell
 * that is not yet playable.
 */
function firstPlayerLimit(mine: u64, filled: u64, playable: u64, theirThreats: u64): i32 {
  const empty = BOARD ^ filled;
  const claimed = empty & EVEN_ROWS & ~playable;
  const neverReached = above(theirThreats & claimed);
  if (hasFour(mine | (empty & ~claimed & ~neverReached))) return NO_BOUND;
  return hasFour((mine ^ filled) | claimed) ? -1 - (count(neverReached) >> 1) : 0;
}

/**
 * Returns the most that the second player can score, when the first has a threat on an odd row and claims the
 * odd cells up to it.
 */
function secondPlayerLimit(mine: u64, filled: u64, playable: u64, theirThreats: u64): i32 {
  const waiting = (BOARD ^ filled) & ~playable;
  for (let left = theirThreats & waiting & ODD_ROWS; left; left &= left - 1) {
    const threat = lowestOf(left);
    const home = column((<i32>ctz(threat)) >> 3);
    const claimed = waiting & (EVEN_ROWS ^ home);
    const neverReached = above(theirThreats & claimed);
    if (!hasFour(mine | ((BOARD ^ filled) & ~claimed & ~neverReached)))
      return -1 - (count(neverReached) >> 1);
  }
  return NO_BOUND;
}

/** Returns the most that the side to move can score. */
export function followUpLimit(mine: u64, filled: u64, theirThreats: u64, ply: i32): i32 {
  const playable = playableCells(filled);
  return ply & 1
    ? secondPlayerLimit(mine, filled, playable, theirThreats)
    : firstPlayerLimit(mine, filled, playable, theirThreats);
}
