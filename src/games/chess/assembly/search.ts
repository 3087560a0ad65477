// Alpha-beta with a null window for all but the best line.
import { isRepeated, make, pass, quiet, side, unmake, unpass } from './board';
import { corrected, noteError } from './correction';
import { isStopped, visit } from './effort';
import { isDead } from './endings';
import { ENTRY, MAX_PLY, checksDirectly, generate, listAt } from './generate';
import { clearLine, extendLine } from './line';
import { hasLegalMove } from './mate';
import {
  KILLER,
  OVERLOOKED,
  bringBest,
  isQuiet,
  learnFrom,
  moveAt,
  noteMove,
  rank,
  setKiller,
} from './ordering';
import { isInCheck, officers } from './pieces';
import { isHopeless, isLate, usualReduction } from './pruning';
import { quiesce } from './quiesce';
import { impression } from './sight';
import {
  AT_LEAST,
  AT_MOST,
  EXACT,
  MATE,
  MATING,
  boundIn,
  depthIn,
  impressionIn,
  moveIn,
  probe,
  record,
  scoreIn,
  settles,
} from './table';

/** By ply, from two before the root. */
const GUESSES = memory.data((MAX_PLY + 3) * 4, 4);
/** No move is searched more deeply for being the only good one beyond this ply. */
let extendsUpTo = 0;

function isDrawn(ply: i32, isChecked: bool): bool {
  return isRepeated(ply) || isDead() || (quiet >= 100 && (!isChecked || hasLegalMove(ply)));
}

/** What the position is worth at least if even passing leaves it at `beta`, and otherwise `-MATE`. */
function scoreOfPassing(beta: i32, depth: i32, ply: i32, lead: i32): i32 {
  noteMove(ply, 0);
  pass();
  const score = -search(-beta, 1 - beta, depth - 3 - depth / 3 - min(lead / 200, 3), ply + 1, false);
  unpass();
  return score < beta ? -MATE : score > MATING ? beta : score;
}

/** Whether the table's move is trusted enough to ask if it is the only good one. */
function mayStandAlone(known: u64, depth: i32, ply: i32): bool {
  const isTrusted = moveIn(known) !== 0 && (boundIn(known) & AT_LEAST) !== 0 && depthIn(known) >= depth - 3;
  return depth >= 6 && ply > 0 && ply < extendsUpTo && isTrusted && abs(scoreIn(known, ply)) < MATING;
}

/** `expectsCut` is whether one move is likely to refute the last. With `without`, the position is searched again for its other moves. */
export function search(alpha: i32, beta: i32, depth: i32, ply: i32, expectsCut: bool, without: i32 = 0): i32 {
  const isMainLine = beta - alpha > 1;
  const isChecked = isInCheck(side);
  if (ply === 0) extendsUpTo = 2 * depth;
  else if (!without) {
    clearLine(ply);
    if (isDrawn(ply, isChecked)) return 0;
    if (isChecked) depth = max(depth + 1, 1);
    if (depth <= 0 || ply >= MAX_PLY) return quiesce(alpha, beta, ply);
    if (alpha >= MATE - ply - 1) return alpha;
    if (beta <= ply - MATE) return beta;
  }
  if (!visit()) return 0;
  const known = probe();
  if (!isMainLine && !without && depthIn(known) >= depth && settles(known, ply, beta) && quiet < 90)
    return scoreIn(known, ply);

  const raw = isChecked ? -MATE : known ? impressionIn(known) : impression();
  const guess = isChecked ? raw : corrected(raw);
  store<i32>(GUESSES + ply * 4, guess, 8);
  const isImproving = guess > load<i32>(GUESSES + ply * 4);
  const mayPrune = ply > 0 && !isChecked && officers(side) !== 0;
  setKiller(ply + 1, 0);

  if (mayPrune && !isMainLine && !without && abs(beta) < MATING) {
    const lead = (settles(known, ply, guess) ? scoreIn(known, ply) : guess) - beta;
    if (depth <= 7 && lead >= 80 * depth - (isImproving ? 60 : 0) && lead + beta < MATING)
      return beta + lead / 2;
    if (depth <= 3 && lead < -300 * depth) {
      const score = quiesce(alpha, beta, ply);
      if (score <= alpha) return score;
    }
    if (depth >= 3 && lead >= 0 && moveAt(ply - 1)) {
      const score = scoreOfPassing(beta, depth, ply, lead);
      if (score >= beta) return score;
    }
  }
  // With no move to start from, a shallower search finds one for next time.
  if (depth >= 4 && !moveIn(known) && (isMainLine || expectsCut)) depth--;

  // The table's move is searched more deeply if no other comes near it, and less if another would do.
  let extension = 0;
  if (!without && mayStandAlone(known, depth, ply)) {
    const near = scoreIn(known, ply) - 2 * depth;
    const others = search(near - 1, near, (depth - 1) / 2, ply, expectsCut, moveIn(known));
    if (others >= near && near >= beta) return near;
    if (others < near) extension = !isMainLine && others < near - 25 ? 2 : 1;
    else if (scoreIn(known, ply) >= beta || expectsCut) extension = -1;
  }

  const list = listAt(ply);
  const end = generate(list, true);
  rank(list, end, moveIn(known), ply, isChecked);
  let best = -MATE;
  let bestMove = 0;
  let tried = 0;
  for (let entry = list; entry < end; entry += ENTRY) {
    const isPruning = mayPrune && best > -MATING;
    const isTooLate = isPruning && isLate(depth, tried, isImproving);
    const priority = bringBest(entry, end);
    if (priority === OVERLOOKED && tried > 0) break;
    const move = load<i32>(entry);
    const isCalm = isQuiet(move);
    const merit = isCalm && priority < KILLER ? priority : 0;
    const isPrunable =
      isPruning && ((isCalm && isTooLate) || isHopeless(move, depth, tried, alpha - guess, merit));
    if (move === without || (isPrunable && !checksDirectly(move))) {
      // It was not tried, so its record is left alone.
      store<i32>(entry, 0);
      continue;
    }
    noteMove(ply, move);
    if (!make(move)) continue;

    let next = depth - 1 + (move === moveIn(known) ? extension : 0);
    let score = alpha + 1;
    if (tried++ > 0) {
      let reduction = 0;
      if (depth >= 3 && priority <= KILLER) {
        reduction = usualReduction(depth, tried) - merit / 9000;
        reduction +=
          <i32>expectsCut + <i32>!isImproving - <i32>isMainLine - <i32>(priority === KILLER || !isCalm);
        reduction = max(0, min(reduction - <i32>isInCheck(side), depth - 2));
      }
      score = -search(-alpha - 1, -alpha, next - reduction, ply + 1, reduction > 0 || !expectsCut);
      if (score > alpha && reduction > 0) {
        next += <i32>(score > best + 50 + 2 * depth) - <i32>(score < best + depth && reduction > 1);
        score = -search(-alpha - 1, -alpha, next, ply + 1, !expectsCut);
      }
    }
    if (tried === 1 || (isMainLine && score > alpha))
      score = -search(-beta, -alpha, next, ply + 1, !isMainLine && !expectsCut);
    unmake(move);
    if (isStopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (isMainLine) extendLine(ply, move);
    if (score < beta) continue;
    learnFrom(list, entry, depth, ply);
    break;
  }
  if (without) return tried === 0 ? alpha : best;
  if (tried === 0) return isChecked ? ply - MATE : 0;

  const bound = best >= beta ? AT_LEAST : bestMove ? EXACT : AT_MOST;
  const showsError = (bound & (best > guess ? AT_LEAST : AT_MOST)) !== 0 && (!bestMove || isQuiet(bestMove));
  if (showsError && !isChecked && abs(best) < MATING) noteError(best - guess, depth);
  record(bestMove ? bestMove : moveIn(known), best, raw, depth, bound, ply);
  return best;
}
