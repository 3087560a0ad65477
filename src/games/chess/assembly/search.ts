// Alpha-beta with a null window for all but the best line. Unlikely moves are searched less deeply, or not at all.
import { isRepeated, make, pass, quiet, side, unmake, unpass } from './board';
import { isStopped, visit } from './effort';
import { isDead } from './endings';
import { gainsAtLeast } from './exchange';
import { ENTRY, MAX_PLY, checksDirectly, generate, listAt } from './generate';
import { clearLine, extendLine } from './line';
import { hasLegalMove } from './mate';
import {
  KILLER,
  OVERLOOKED,
  bringBest,
  isQuiet,
  learnFrom,
  meritOf,
  moveAt,
  noteMove,
  rank,
  setKiller,
} from './ordering';
import { isInCheck, officers } from './pieces';
import { quiesce } from './quiesce';
import { impression } from './sight';
import {
  AT_LEAST,
  AT_MOST,
  EXACT,
  MATE,
  MATING,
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
/** By depth and the number of moves tried. */
const REDUCTIONS = memory.data(64 * 64);
for (let depth = 1; depth < 64; depth++)
  for (let tried = 1; tried < 64; tried++)
    store<u8>(REDUCTIONS + depth * 64 + tried, <u8>(0.75 + (Math.log(depth) * Math.log(tried)) / 2.4));

function isDrawn(ply: i32, isChecked: bool): bool {
  return isRepeated(ply) || isDead() || (quiet >= 100 && (!isChecked || hasLegalMove(ply)));
}

/** What the position is worth at least if even passing leaves it at `beta`, and otherwise `-MATE`. */
function scoreOfPassing(beta: i32, depth: i32, ply: i32, lead: i32): i32 {
  noteMove(ply, 0);
  pass();
  const score = -search(-beta, 1 - beta, depth - 3 - depth / 4 - min(lead / 200, 3), ply + 1, false);
  unpass();
  return score < beta ? -MATE : score > MATING ? beta : score;
}

function isHopeless(move: i32, depth: i32, tried: i32, shortfall: i32, isImproving: bool): bool {
  if (!isQuiet(move)) return depth <= 5 && !gainsAtLeast(move, -120 * depth);
  if (depth > 7) return false;
  if (tried >= (5 + depth * depth) >> (isImproving ? 0 : 1) || shortfall > 90 + 90 * depth) return true;
  return !gainsAtLeast(move, -35 * depth * depth);
}

/** `expectsCut` is whether one move is likely to refute the last. */
export function search(alpha: i32, beta: i32, depth: i32, ply: i32, expectsCut: bool): i32 {
  const isMainLine = beta - alpha > 1;
  const isChecked = isInCheck(side);
  if (ply > 0) {
    clearLine(ply);
    if (isDrawn(ply, isChecked)) return 0;
    if (isChecked) depth = max(depth + 1, 1);
    if (depth <= 0 || ply >= MAX_PLY) return quiesce(alpha, beta, ply);
    if (alpha >= MATE - ply - 1) return alpha;
    if (beta <= ply - MATE) return beta;
  }
  visit();
  const known = probe();
  if (!isMainLine && depthIn(known) >= depth && settles(known, ply, beta) && quiet < 90)
    return scoreIn(known, ply);

  const guess = isChecked ? -MATE : known ? impressionIn(known) : impression();
  store<i32>(GUESSES + ply * 4, guess, 8);
  const isImproving = guess > load<i32>(GUESSES + ply * 4);
  const mayPrune = ply > 0 && !isChecked && officers(side) !== 0;
  setKiller(ply + 1, 0);

  if (mayPrune && !isMainLine && abs(beta) < MATING) {
    const lead = (settles(known, ply, guess) ? scoreIn(known, ply) : guess) - beta;
    if (depth <= 6 && lead >= 85 * depth - (isImproving ? 50 : 0) && lead + beta < MATING)
      return beta + lead / 2;
    if (depth >= 3 && lead >= 0 && moveAt(ply - 1)) {
      const score = scoreOfPassing(beta, depth, ply, lead);
      if (score >= beta) return score;
    }
  }
  // With no move to start from, a shallower search finds one for next time.
  if (depth >= 4 && !moveIn(known) && (isMainLine || expectsCut)) depth--;

  const list = listAt(ply);
  const end = generate(list, true);
  rank(list, end, moveIn(known), ply, isChecked);
  let best = -MATE;
  let bestMove = 0;
  let tried = 0;
  for (let entry = list; entry < end; entry += ENTRY) {
    const priority = bringBest(entry, end);
    if (priority === OVERLOOKED && tried > 0) break;
    const move = load<i32>(entry);
    const isCalm = isQuiet(move);
    const isPrunable =
      mayPrune && best > -MATING && isHopeless(move, depth, tried, alpha - guess, isImproving);
    if (isPrunable && !checksDirectly(move)) {
      // It was not tried, so its record is left alone.
      store<i32>(entry, 0);
      continue;
    }
    const merit = isCalm ? meritOf(move, ply) : 0;
    noteMove(ply, move);
    if (!make(move)) continue;

    let score = alpha + 1;
    if (tried++ > 0) {
      let reduction = 0;
      if (depth >= 3 && priority <= KILLER) {
        reduction = <i32>load<u8>(REDUCTIONS + min(depth, 63) * 64 + min(tried, 63)) - merit / 9000;
        reduction +=
          <i32>expectsCut + <i32>!isImproving - <i32>isMainLine - <i32>(priority === KILLER || !isCalm);
        reduction = max(0, min(reduction - <i32>isInCheck(side), depth - 2));
      }
      score = -search(-alpha - 1, -alpha, depth - 1 - reduction, ply + 1, reduction > 0 || !expectsCut);
      if (score > alpha && reduction > 0)
        score = -search(-alpha - 1, -alpha, depth - 1, ply + 1, !expectsCut);
    }
    if (tried === 1 || (isMainLine && score > alpha))
      score = -search(-beta, -alpha, depth - 1, ply + 1, !isMainLine && !expectsCut);
    unmake(move);
    if (isStopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (isMainLine) extendLine(ply, move);
    if (score < beta) continue;
    if (isCalm) learnFrom(list, entry, depth, ply);
    break;
  }
  if (tried === 0) return isChecked ? ply - MATE : 0;
  const bound = best >= beta ? AT_LEAST : bestMove ? EXACT : AT_MOST;
  record(bestMove ? bestMove : moveIn(known), best, guess, depth, bound, ply);
  return best;
}
