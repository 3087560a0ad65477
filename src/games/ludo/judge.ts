// This file judges a position for the bot. Its unit is one step of a token that has just come out.
import type { Seat } from '../game';
import { SIX, isPaired } from './rules';
import type { LudoPosition, Tokens } from './rules';
import { HOME, LAST_SHARED, START, TRACK, YARD, isSafeSquare, squareOf } from './track';

const WORTH = { comingOut: 14, shelter: 1, homeColumn: 4, home: 8, anotherRoll: 4 };
/** A step is worth more the further a token has come, since fewer rivals can still catch it. */
const GROWTH = 0.01;
/** The rivals' progress, and the danger that they are in, count for this share of one's own. */
const RIVALRY = 0.7;
/** These are the chances of being hit from one roll behind, from two, and so on. */
const HIT_CHANCES = [1 / 6, 0.035, 0.01, 0.01];

/** Steps inside the home column are worth nothing, because the token still needs one exact roll. */
function worthOf(progress: number): number {
  if (progress === YARD) return 0;
  const steps = Math.min(progress, LAST_SHARED);
  const onTrack = WORTH.comingOut + steps + GROWTH * steps ** 2;
  if (progress <= LAST_SHARED) return onTrack + (isSafeSquare(progress) ? WORTH.shelter : 0);
  return onTrack + WORTH.homeColumn + (progress === HOME ? WORTH.home : 0);
}

/** Estimates the chance that a token is captured where it stands. */
function dangerTo(tokens: Tokens, owner: Seat, progress: number): number {
  const square = squareOf(owner, tokens.length, progress);
  if (square === null || isSafeSquare(square) || isPaired(tokens[owner]!, progress)) return 0;
  let escape = 1;
  for (const [seat, own] of tokens.entries()) {
    const target = (square - squareOf(seat, tokens.length, START)! + TRACK) % TRACK;
    if (seat === owner || target > LAST_SHARED) continue;
    for (const at of new Set(own)) {
      const gap = at === YARD ? target + SIX : target - at;
      if (gap > 0) escape *= 1 - (HIT_CHANCES[Math.ceil(gap / SIX) - 1] ?? 0);
    }
  }
  return 1 - escape;
}

/** A higher number is better for `me`. A player who does not see danger counts only how far everyone has come. */
export function judge({ tokens, seat: next }: LudoPosition, me: Seat, seesDanger: boolean): number {
  const totals = tokens.map((own, seat) => {
    const caution = seesDanger ? (seat === me ? 1 : RIVALRY) : 0;
    return own.reduce((sum, at) => sum + worthOf(at) * (1 - caution * dangerTo(tokens, seat, at)), 0);
  });
  const rivals = totals.filter((_, seat) => seat !== me);
  const rivalsMean = rivals.reduce((sum, total) => sum + total) / rivals.length;
  return totals[me]! - RIVALRY * rivalsMean + (next === me ? WORTH.anotherRoll : 0);
}
