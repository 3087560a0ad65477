// The weaker opponents overlook the kinds of move that people overlook, and misjudge the positions that they do
// see.
import { distance, rankFor, hashBits } from './bits';
import { fromOf, key, side, toOf } from './board';
import { evaluate } from './evaluate';
import { KNIGHT, PAWN, pieceOn } from './pieces';

/**
 * The salt gives each weakened search its own mistakes, and keeps its table entries apart from those of other
 * searches.
 */
export let salt: u64 = 0;
/** These are the chances, in percent, of overlooking an ordinary move of its own, and one of the opponent's. */
let overlookOwn = 0;
let overlookReplies = 0;
/** An evaluation is off by at most this much, either way. */
let evaluationNoise = 0;

export function setHandicap(own: i32, replies: i32, misjudged: i32, seed: i32): void {
  overlookOwn = own;
  overlookReplies = replies;
  evaluationNoise = misjudged;
  salt = own || replies || misjudged ? hashBits(<u32>seed + 1) : 0;
}

/** A weakened search does without the network too. */
export function noisyEvaluation(): i32 {
  if (evaluationNoise === 0) return evaluate(salt === 0);
  return evaluate(false) + <i32>(hashBits(key ^ salt) % (2 * evaluationNoise + 1)) - evaluationNoise;
}

/**
 * An ordinary move scores 4. Long moves, backward moves and knight moves are harder to see, and recaptures
 * are easier.
 */
function overlookWeight(move: i32, lastMove: i32): i32 {
  const from = fromOf(move);
  const to = toOf(move);
  const kind = pieceOn(from) & 7;
  if (lastMove && to === toOf(lastMove) && distance(from, to) <= 2) return 2;
  const isBackward = rankFor(side, to) < rankFor(side, from);
  return (kind === PAWN ? 3 : 4) + (isBackward ? 2 : 0) + (kind === KNIGHT || distance(from, to) > 3 ? 2 : 0);
}

/** A move that is overlooked once stays so all through the search. */
export function isOverlooked(move: i32, lastMove: i32, ply: i32): bool {
  const percent = ply & 1 ? overlookReplies : overlookOwn;
  if (percent === 0) return false;
  const luck = hashBits(salt + ((move << 4) | pieceOn(fromOf(move)))) % 400;
  return <i32>luck < percent * overlookWeight(move, lastMove);
}
