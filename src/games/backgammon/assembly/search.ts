// Looking ahead by one ply averages over the 21 rolls, each of which is played in the way that the network likes best.
import { BOARD_BYTES, copyBoard } from './board';
import { evaluate, isOver } from './evaluate';
import { equityOf, reversed } from './outlook';
import { listPlays, playAt } from './plays';

const MOST_PLIES = 3;
/** Each ply keeps its chosen board here, since the next ply writes over the list of plays. */
const chosen = memory.data(MOST_PLIES * <i32>BOARD_BYTES, 16);

/** Copies the best play of a roll to `best`, and returns the mover's outlook after it. */
export function bestPlay(
  board: usize,
  first: i32,
  second: i32,
  ownStake: f32,
  otherStake: f32,
  best: usize,
): v128 {
  const count = listPlays(board, first, second);
  let bestIndex = 0;
  let bestEquity = -f32.MAX_VALUE;
  let bestOutlook = f32x4.splat(0);
  for (let index = 0; index < count; index++) {
    const outlook = reversed(evaluate(playAt(index)));
    const equity = equityOf(outlook, ownStake, otherStake);
    if (equity <= bestEquity) continue;
    bestIndex = index;
    bestEquity = equity;
    bestOutlook = outlook;
  }
  copyBoard(best, playAt(bestIndex));
  return bestOutlook;
}

export function lookAhead(board: usize, plies: i32, ownStake: f32, otherStake: f32): v128 {
  if (plies === 0 || isOver(board)) return evaluate(board);
  const best = chosen + usize(plies - 1) * BOARD_BYTES;
  let total = f32x4.splat(0);
  for (let high = 1; high <= 6; high++)
    for (let low = 1; low <= high; low++) {
      let outlook = bestPlay(board, high, low, ownStake, otherStake, best);
      if (plies > 1) outlook = reversed(lookAhead(best, plies - 1, otherStake, ownStake));
      total = f32x4.add(total, high === low ? outlook : f32x4.add(outlook, outlook));
    }
  return f32x4.div(total, f32x4.splat(36));
}
