// These are the solver's exports to JavaScript. A score is for the side to move: 0 is a draw, a win is 22
// minus the discs that the winner has played by then, and a loss is the winner's score negated.
import { CELLS, count, foldedKey, playableCells, threatsOf } from './board';
import { between } from './bounds';
import { filledOf, unpackKey } from './keys';
import { noteDiscs } from './lines';
import { search } from './search';
import { rememberEarly } from './tables';

export { limitNodes, nodeCount, reportFrom } from './search';
export { forget } from './tables';

/** At or above `target`, the result is the least the score can be; below it, the most. The game must not be over. */
export function test(packed: f64, target: i32): i32 {
  const key = unpackKey(packed);
  const filled = filledOf(key);
  const mine = key & filled;
  const ply = count(filled);
  if (threatsOf(mine, filled) & playableCells(filled)) return (CELLS + 1 - ply) >> 1;
  noteDiscs(mine, ply - 1);
  noteDiscs(mine ^ filled, ply);
  return search(mine, filled, threatsOf(mine ^ filled, filled), ply, target);
}

/** Stores a result from a book. It is marked as so costly that no search result displaces it. */
export function learn(packed: f64, least: i32, most: i32): void {
  rememberEarly(foldedKey(unpackKey(packed)), between(least, most), (<u64>1) << 60);
}
