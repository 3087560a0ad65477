import { bit } from './bits';
import { fromOf, make, enPassant, side, toOf, unmake } from './board';
import { ENTRY, generate, listAt } from './generate';
import { KING, QUEEN, attacksOf, both, isInCheck, kingOf, own } from './pieces';

/** Counts the ways to play `depth` half-moves, which tests the move generator. */
export function perft(depth: i32): f64 {
  if (depth === 0) return 1;
  const end = generate(listAt(depth), true);
  // A last move need not be made to be counted, unless it could expose the king.
  const inLine = own(side, KING) | attacksOf(QUEEN, kingOf(side), both(0));
  const sure: u64 = depth === 1 && !isInCheck(side) ? ~inLine : 0;
  let ways: f64 = 0;
  for (let entry = listAt(depth); entry < end; entry += ENTRY) {
    const move = load<i32>(entry);
    if (sure & bit(fromOf(move)) && toOf(move) !== enPassant) ways++;
    else if (make(move)) {
      ways += perft(depth - 1);
      unmake(move);
    }
  }
  return ways;
}
