// These pure functions decide which players in the queue suit each other by rating.
import { SECOND } from '../../../protocol/constants';
import type { Terms } from '../../matches';
import { isProvisional } from '../../results';

export interface Candidate {
  userId: string;
  rating: NonNullable<Terms['hostRating']>;
  since: number;
  isGuest: boolean;
  /** This is always true for a guest. */
  allowsGuests: boolean;
  /** Only a pupil has this. */
  classId: string | undefined;
}

const NARROWEST_GAP = 50;
const WIDENING_PER_SECOND = 15;

const gapBetween = (a: Candidate, b: Candidate): number => Math.abs(a.rating.rating - b.rating.rating);

/** A pupil is paired only with a classmate, and a guest only with someone who has agreed to that. */
export const wouldMeet = (a: Candidate, b: Candidate): boolean =>
  a.userId !== b.userId &&
  a.classId === b.classId &&
  ((a.allowsGuests && b.allowsGuests) || !(a.isGuest || b.isGuest));

export function isFairMatch(a: Candidate, b: Candidate, now: number): boolean {
  if (!wouldMeet(a, b)) return false;
  // A game with a guest is not rated, so ratings play no part.
  if (a.isGuest || b.isGuest) return true;
  // Two provisional ratings are too uncertain to be worth waiting for a closer one.
  if (isProvisional(a.rating) && isProvisional(b.rating)) return true;
  const waited = (now - Math.min(a.since, b.since)) / SECOND;
  return (
    gapBetween(a, b) <= NARROWEST_GAP + a.rating.deviation + b.rating.deviation + WIDENING_PER_SECOND * waited
  );
}

/** The closest rating comes first, and a tie goes to the longer wait. */
export const byNearestRating =
  (candidate: Candidate) =>
  (a: Candidate, b: Candidate): number =>
    gapBetween(candidate, a) - gapBetween(candidate, b) || a.since - b.since;

/** Lists the waiting players who are a fair match now, the best first. */
export const possibleOpponents = <T extends Candidate>(
  candidate: Candidate,
  waiting: readonly T[],
  now: number,
): T[] => waiting.filter((other) => isFairMatch(candidate, other, now)).sort(byNearestRating(candidate));

/**
 * The player who waited moves first, unless both ratings are established and the joiner has moved first less
 * often.
 */
export const joinerStarts = ({ rating: host }: Candidate, { rating: joiner }: Candidate): boolean =>
  !isProvisional(host) && !isProvisional(joiner) && joiner.starts < host.starts;
