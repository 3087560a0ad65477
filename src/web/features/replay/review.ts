// What a review says, worked out from its verdicts.
import { VERDICTS } from '../../../games/bot';
import type { Verdict } from '../../../games/bot';
import { chancesOf } from '../../../games/chances';
import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { Grade, ReviewedMove } from '../../../protocol/http';
import type { Mark } from '../../boards/kit';

interface Ending {
  movers: readonly Seat[];
  winner: Seat | null;
}

/** 1 for a win drawn or a draw lost, and 2 for a win lost. */
export const damageOf = ({ before, after }: ReviewedMove): number =>
  VERDICTS.indexOf(before) - VERDICTS.indexOf(after);

export const FAULTS = ['inaccuracy', 'mistake', 'blunder'] as const satisfies Grade[];

export const isMistake = (move: ReviewedMove): boolean =>
  move.estimate ? FAULTS.some((fault) => fault === move.grade) : damageOf(move) > 0;

const costOf = ({ estimate }: ReviewedMove): number =>
  estimate ? chancesOf(estimate.before) - chancesOf(estimate.after) : 0;

/** The last mistake, after which the outcome never changed again. By an estimate, the loser's costliest. */
export function turningPoint(
  { movers, winner }: Ending,
  review: readonly ReviewedMove[],
): ReviewedMove | undefined {
  const mistakes = review.filter(
    (move) => isMistake(move) && !(move.estimate && movers[move.ply] === winner),
  );
  return mistakes.sort((a, b) => costOf(a) - costOf(b)).at(-1);
}

/** In a lost position every move is as good as any other, so none is marked. An estimate marks only faults. */
export function marksOf(reviewed: ReviewedMove): Mark[] {
  const { move, best, before } = reviewed;
  if (reviewed.estimate ? !isMistake(reviewed) : before === 'loss') return [];
  const good = best.map((each) => ({ move: each, isGood: true }));
  return isMistake(reviewed) ? [...good, { move, isGood: false }] : good;
}

const leader = (verdict: Verdict, mover: Seat): Seat | null =>
  verdict === 'draw' ? null : verdict === 'win' ? mover : otherSeat(mover);

/** Who would win with best play, at the start and after each move. Null is a draw. */
export const leadersOf = (review: readonly ReviewedMove[], movers: readonly Seat[]): (Seat | null)[] =>
  review.flatMap(({ ply, before, after }) =>
    (ply === 0 ? [before, after] : [after]).map((verdict) => leader(verdict, movers[ply]!)),
  );

/** Whether resignation, time or agreement gave a result that the board did not. */
export const isCutShort = ({ movers, winner }: Ending, review: readonly ReviewedMove[]): boolean =>
  !review[0]?.estimate && leadersOf(review, movers).at(-1) !== winner;

export interface Stretch {
  leader: Seat | null;
  /** The moves made when it began, and when it was last so. */
  from: number;
  to: number;
}

export function stretchesOf(leaders: readonly (Seat | null)[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [ply, each] of leaders.entries()) {
    const last = stretches.at(-1);
    if (last?.leader === each) last.to = ply;
    else stretches.push({ leader: each, from: ply, to: ply });
  }
  return stretches;
}
