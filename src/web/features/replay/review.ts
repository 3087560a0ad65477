// This file works out what a review shows, from its grades and verdicts.
import type { Verdict } from '../../../games/bot';
import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { Grade, ReviewedMove } from '../../../protocol/http';
import type { Mark } from '../../boards/kit';

export const FAULTS = ['inaccuracy', 'mistake', 'blunder'] as const satisfies Grade[];

export const isFault = ({ better }: ReviewedMove): boolean => better !== undefined;

/** A move in a game with dice may have several steps, which are hard to follow, so a sound one is drawn too. */
export function marksOf({ move, better, odds, grade }: ReviewedMove): Mark[] {
  if (better) return [{ move, isGood: false }, ...better.map((each) => ({ move: each, isGood: true }))];
  return odds && !FAULTS.some((fault) => fault === grade) ? [{ move, isGood: true }] : [];
}

/** Leaves out the rolls of a game with dice. */
export const turnsOf = (review: readonly ReviewedMove[]): ReviewedMove[] =>
  review.filter(({ luck }) => luck === undefined);

/**
 * Returns the move from which the explanation is played out: the win that was missed, or else the faulty move
 * itself. With dice there is no line to play out.
 */
export function lineStartOf(reviewed: ReviewedMove): unknown {
  const { move, better, why, odds } = reviewed;
  if (!isFault(reviewed) || odds || why?.kind === 'tooFar') return undefined;
  if (why?.line) return why.line[0];
  return why?.kind === 'missedWin' || why?.tactic?.isMissed ? better![0] : move;
}

const leader = (verdict: Verdict, mover: Seat): Seat | null =>
  verdict === 'draw' ? null : verdict === 'win' ? mover : otherSeat(mover);

/** Lists who would win with best play, at the start and after each player's move. Null means a draw. */
export const leadersOf = (review: readonly ReviewedMove[], movers: readonly Seat[]): (Seat | null)[] =>
  turnsOf(review).flatMap(({ ply, before, after }, at) =>
    (at === 0 ? [before, after] : [after]).map((verdict) => leader(verdict, movers[ply]!)),
  );

export interface Stretch {
  leader: Seat | null;
  /** These are the first and the last ply of the stretch. */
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
