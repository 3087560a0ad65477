// These are the engine's exports to JavaScript. A score is in hundredths of a pawn, for the side to move.
import { clearCorrections } from './correction';
import { beginEffort, isStopped } from './effort';
import { evaluate } from './evaluate';
import { clearLine } from './line';
import { clearOrdering } from './ordering';
import { search } from './search';
import { MATE, MATE_THRESHOLD, ageTable, clearTable } from './table';
import { setExplaining } from './terms';

export { begin, make } from './board';
export { beginEffort, isStopped, nodes } from './effort';
export { endgameShare, evaluate, middlegameShare } from './evaluate';
export { firstLook } from './first-look';
export { lineMove } from './line';
export { isMatedWithin, matesWithin } from './mate';
export { NETWORK } from './network';
export { perft } from './perft';
export { clearBoard, put } from './pieces';
export { allowAllMoves, leaveOut } from './root';
export { setHandicap } from './handicap';
export * from './weights';

export function beginSearch(nodeLimit: i32): void {
  beginEffort(nodeLimit);
  ageTable();
  clearLine(0);
}

/** Searches to a depth, first in a narrow window round the last score. If it is stopped, only its line can be used. */
export function deepen(depth: i32, expected: i32): i32 {
  let margin = depth < 5 || abs(expected) > MATE_THRESHOLD ? 2 * MATE : 18;
  let alpha = max(-MATE, expected - margin);
  let beta = min(MATE, expected + margin);
  while (true) {
    const score = search(alpha, beta, depth, 0, false);
    if (isStopped || (score > alpha && score < beta)) return score;
    margin *= 2;
    if (score <= alpha) alpha = max(-MATE, score - margin);
    else beta = min(MATE, score + margin);
  }
}

export function forget(): void {
  clearTable();
  clearOrdering();
  clearCorrections();
}

/** Evaluates the position, and tells the host of every weight that goes into that. */
export function explain(): i32 {
  setExplaining(true);
  const score = evaluate(false);
  setExplaining(false);
  return score;
}
