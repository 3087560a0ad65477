// This fallback looks at each move once. It is used when even depth 1 is too much work, as on a board full of
// queens.
import { fromOf, make, side, unmake, victimOf } from './board';
import { gainsAtLeast, worthOf } from './exchange';
import { ENTRY, generate, listAt } from './generate';
import { clearLine, extendLine } from './line';
import { hasLegalMove } from './mate';
import { isInCheck, pieceOn } from './pieces';
import { isLeftOut } from './root';
import { noisyEvaluation } from './handicap';
import { MATE } from './table';

/** Returns the best move's score, and leaves that move as the line. */
export function firstLook(): i32 {
  let best = -MATE;
  const end = generate(listAt(0), true);
  clearLine(1);
  for (let entry = listAt(0); entry < end; entry += ENTRY) {
    const move = load<i32>(entry);
    const isSafe = gainsAtLeast(move, worthOf(victimOf(move)));
    const loss = isSafe ? 0 : worthOf(pieceOn(fromOf(move)) & 7);
    if (isLeftOut(move) || !make(move)) continue;
    const score = hasLegalMove(1) ? -noisyEvaluation() - loss : isInCheck(side) ? MATE - 1 : 0;
    unmake(move);
    if (score <= best) continue;
    best = score;
    extendLine(0, move);
  }
  return best;
}
