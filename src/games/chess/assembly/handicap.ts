// How the weaker levels go wrong: they overlook the kinds of move that people overlook, and misjudge what they do see.
import { distance, rankFor, scramble } from './bits';
import { fromOf, key, side, toOf } from './board';
import { evaluate } from './evaluate';
import { KNIGHT, PAWN, pieceOn } from './pieces';

/** Makes each such search's mistakes its own, and keeps its results from any other's. */
export let salt: u64 = 0;
/** The chance in 100 of overlooking an ordinary move. */
export let blindness = 0;
/** The most by which a position is misjudged. */
let haze = 0;

export function setSight(overlooked: i32, misjudged: i32, seed: i32): void {
  blindness = overlooked;
  haze = misjudged;
  salt = overlooked || misjudged ? scramble(<u32>seed + 1) : 0;
}

export function impression(): i32 {
  if (haze === 0) return evaluate();
  return evaluate() + <i32>(scramble(key ^ salt) % (2 * haze + 1)) - haze;
}

/** Out of 4 for an ordinary move. Long moves, backward ones and a knight's are hard to see; taking back is easy. */
function obscurity(move: i32, lastMove: i32): i32 {
  const from = fromOf(move);
  const to = toOf(move);
  const kind = pieceOn(from) & 7;
  if (lastMove && to === toOf(lastMove) && distance(from, to) <= 2) return 2;
  const isBackward = rankFor(side, to) < rankFor(side, from);
  return (kind === PAWN ? 3 : 4) + (isBackward ? 2 : 0) + (kind === KNIGHT || distance(from, to) > 3 ? 2 : 0);
}

/** A move that is overlooked once stays so all through the search. */
export function isOverlooked(move: i32, lastMove: i32): bool {
  const luck = scramble(salt + ((move << 4) | pieceOn(fromOf(move)))) % 400;
  return <i32>luck < blindness * obscurity(move, lastMove);
}
