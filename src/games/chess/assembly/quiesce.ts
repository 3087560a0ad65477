import { make, promotionOf, side, unmake, victimOf } from './board';
import { corrected } from './correction';
import { isStopped, visit } from './effort';
import { isInsufficientMaterial } from './endings';
import { worthOf } from './exchange';
import { ENTRY, MAX_PLY, generate, listAt } from './generate';
import { bringBest, isQuiet, noteMove, rank } from './ordering';
import { isInCheck } from './pieces';
import { noisyEvaluation } from './handicap';
import {
  AT_LEAST,
  AT_MOST,
  MATE,
  MATE_THRESHOLD,
  evaluationIn,
  moveIn,
  probe,
  record,
  scoreIn,
  isBoundDecisive,
} from './table';

/** A capture is assumed to gain at most this much beyond the captured piece. */
const DELTA_MARGIN = 180;

/** Plays out captures and answers to checks, so that no position is judged in the middle of an exchange. */
export function quiesce(alpha: i32, beta: i32, ply: i32): i32 {
  if (!visit() || isInsufficientMaterial()) return 0;
  if (ply >= MAX_PLY) return noisyEvaluation();
  const known = probe();
  if (beta - alpha === 1 && isBoundDecisive(known, ply, beta)) return scoreIn(known, ply);

  const isChecked = isInCheck(side);
  const raw = isChecked ? -MATE : known ? evaluationIn(known) : noisyEvaluation();
  const staticScore = isChecked ? ply - MATE : corrected(raw);
  let best =
    !isChecked && isBoundDecisive(known, ply, staticScore) && abs(scoreIn(known, ply)) < MATE_THRESHOLD
      ? scoreIn(known, ply)
      : staticScore;
  if (best >= beta) {
    if (!known) record(0, best, raw, 0, AT_LEAST, ply);
    return best;
  }
  alpha = max(alpha, best);

  const list = listAt(ply);
  const end = generate(list, isChecked);
  rank(list, end, moveIn(known), ply, isChecked);
  let bestMove = 0;
  for (let entry = list; entry < end && best < beta; entry += ENTRY) {
    const priority = bringBest(entry, end);
    const move = load<i32>(entry);
    if (best > -MATE_THRESHOLD && (priority < 0 || isQuiet(move))) break;
    const bestCase = staticScore + worthOf(victimOf(move)) + DELTA_MARGIN;
    if (!isChecked && !promotionOf(move) && bestCase <= alpha) {
      best = max(best, bestCase);
      continue;
    }
    noteMove(ply, move);
    if (!make(move)) continue;
    const score = -quiesce(-beta, -alpha, ply + 1);
    unmake(move);
    if (isStopped) return 0;
    best = max(best, score);
    if (score > alpha) {
      alpha = score;
      bestMove = move;
    }
  }
  record(bestMove ? bestMove : moveIn(known), best, raw, 0, best >= beta ? AT_LEAST : AT_MOST, ply);
  return best;
}
