// The search is alpha-beta, with a null window for all but the best line.
import { isRepeated, make, pass, halfmoveClock, side, unmake, unpass } from './board';
import { corrected, noteError } from './correction';
import { isStopped, visit } from './effort';
import { isInsufficientMaterial } from './endings';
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
import { isInCheck, nonPawnPieces } from './pieces';
import { isFutile, isLate, usualReduction } from './pruning';
import { quiesce } from './quiesce';
import { isLeftOut, leftOutCount } from './root';
import { noisyEvaluation } from './handicap';
import {
  AT_LEAST,
  AT_MOST,
  EXACT,
  MATE,
  MATE_THRESHOLD,
  boundIn,
  depthIn,
  evaluationIn,
  moveIn,
  probe,
  record,
  scoreIn,
  isBoundDecisive,
} from './table';

/** This holds the static evaluation of each ply, from two before the root. */
const STATIC_SCORES = memory.data((MAX_PLY + 3) * 4, 4);
/** No move is searched more deeply for being the only good one beyond this ply. */
let extendsUpTo = 0;

function isDrawn(ply: i32, isChecked: bool): bool {
  return (
    isRepeated(ply) || isInsufficientMaterial() || (halfmoveClock >= 100 && (!isChecked || hasLegalMove(ply)))
  );
}

/**
 * This is null-move pruning. It returns a lower bound if the side still reaches `beta` after passing, and
 * otherwise `-MATE`.
 */
function nullMoveScore(beta: i32, depth: i32, ply: i32, lead: i32): i32 {
  noteMove(ply, 0);
  pass();
  const score = -search(-beta, 1 - beta, depth - 3 - depth / 3 - min(lead / 200, 3), ply + 1, false);
  unpass();
  return score < beta ? -MATE : score > MATE_THRESHOLD ? beta : score;
}

/**
 * Tells whether the table's move is trusted enough to test whether it is the only good one (a singular move).
 */
function mayBeSingular(known: u64, depth: i32, ply: i32): bool {
  const isTrusted = moveIn(known) !== 0 && (boundIn(known) & AT_LEAST) !== 0 && depthIn(known) >= depth - 3;
  return depth >= 6 && ply > 0 && ply < extendsUpTo && isTrusted && abs(scoreIn(known, ply)) < MATE_THRESHOLD;
}

/**
 * `expectsCut` says that one move is likely to refute the last. If `without` is a move, the search leaves
 * that move out.
 */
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
  if (
    !isMainLine &&
    !without &&
    depthIn(known) >= depth &&
    isBoundDecisive(known, ply, beta) &&
    halfmoveClock < 90
  )
    return scoreIn(known, ply);

  const raw = isChecked ? -MATE : known ? evaluationIn(known) : noisyEvaluation();
  const staticScore = isChecked ? raw : corrected(raw);
  store<i32>(STATIC_SCORES + ply * 4, staticScore, 8);
  const isImproving = staticScore > load<i32>(STATIC_SCORES + ply * 4);
  const mayPrune = ply > 0 && !isChecked && nonPawnPieces(side) !== 0;
  setKiller(ply + 1, 0);

  if (mayPrune && !isMainLine && !without && abs(beta) < MATE_THRESHOLD) {
    const lead = (isBoundDecisive(known, ply, staticScore) ? scoreIn(known, ply) : staticScore) - beta;
    if (depth <= 7 && lead >= 80 * depth - (isImproving ? 60 : 0) && lead + beta < MATE_THRESHOLD)
      return beta + lead / 2;
    if (depth <= 3 && lead < -300 * depth) {
      const score = quiesce(alpha, beta, ply);
      if (score <= alpha) return score;
    }
    if (depth >= 3 && lead >= 0 && moveAt(ply - 1)) {
      const score = nullMoveScore(beta, depth, ply, lead);
      if (score >= beta) return score;
    }
  }
  // When the table has no move to try first, a shallower search finds one for next time.
  if (depth >= 4 && !moveIn(known) && (isMainLine || expectsCut)) depth--;

  // The table's move is searched more deeply if no other comes near it, and less if another would do.
  let extension = 0;
  if (!without && mayBeSingular(known, depth, ply)) {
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
    const isPruning = mayPrune && best > -MATE_THRESHOLD;
    const isTooLate = isPruning && isLate(depth, tried, isImproving);
    const priority = bringBest(entry, end);
    if (priority === OVERLOOKED && tried > 0) break;
    const move = load<i32>(entry);
    const isQuietMove = isQuiet(move);
    const history = isQuietMove && priority < KILLER ? priority : 0;
    const isPrunable =
      isPruning && ((isQuietMove && isTooLate) || isFutile(move, depth, tried, alpha - staticScore, history));
    if (move === without || (ply === 0 && isLeftOut(move)) || (isPrunable && !checksDirectly(move))) {
      // The move was not tried, so its history must not change.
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
        reduction = usualReduction(depth, tried) - history / 9000;
        reduction +=
          <i32>expectsCut + <i32>!isImproving - <i32>isMainLine - <i32>(priority === KILLER || !isQuietMove);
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
  // With moves left out, the result is not the position's own, so the table must not keep it.
  if (without || (ply === 0 && leftOutCount > 0)) return tried === 0 ? alpha : best;
  if (tried === 0) return isChecked ? ply - MATE : 0;

  const bound = best >= beta ? AT_LEAST : bestMove ? EXACT : AT_MOST;
  const showsError =
    (bound & (best > staticScore ? AT_LEAST : AT_MOST)) !== 0 && (!bestMove || isQuiet(bestMove));
  if (showsError && !isChecked && abs(best) < MATE_THRESHOLD) noteError(best - staticScore, depth);
  record(bestMove ? bestMove : moveIn(known), best, raw, depth, bound, ply);
  return best;
}
