// These are the engine's exports to JavaScript, which writes a position into `board` and reads `outlook` back.
import { BOARD_BYTES } from './board';
import { equityOf } from './outlook';
import { listPlays } from './plays';
import { bestPlay, lookAhead } from './search';

export { setVariant } from './board';
export { evaluations, weightCount, weights } from './evaluate';
export { plays } from './plays';

export const board = memory.data(<i32>BOARD_BYTES, 16);
export const outlook = memory.data(16, 16);
const played = memory.data(<i32>BOARD_BYTES, 16);

/** Returns the equity of the side that is about to roll. */
export function judge(plies: i32, ownStake: f32, otherStake: f32): f32 {
  v128.store(outlook, lookAhead(board, plies, ownStake, otherStake));
  return equityOf(v128.load(outlook), ownStake, otherStake);
}

/** Returns that side's equity once it has rolled these dice and played them well. */
export function judgeRoll(first: i32, second: i32, ownStake: f32, otherStake: f32): f32 {
  return equityOf(bestPlay(board, first, second, ownStake, otherStake, played), ownStake, otherStake);
}

export function countPlays(first: i32, second: i32): i32 {
  return listPlays(board, first, second);
}
