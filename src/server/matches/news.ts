// This pure function says what a change to a match means for a player who is not looking at it.
import type { Seat } from '../../games/game';
import { isServersTurn } from './deadlines';
import { isOnline, moverIn, nextSeat, peopleIn } from './match';
import type { Match } from './match';
import { isSitting } from './table';

/** `overdue` is for the player whose friend has run out of days. */
export type NewsKind = 'started' | 'turn' | 'reminder' | 'overdue' | 'result';

export interface News {
  kind: NewsKind;
  seat: Seat;
  userId: string;
}

function isNewTurn(before: Match, after: Match): boolean {
  if (moverIn(before) !== moverIn(after) || isServersTurn(before)) return true;
  // A turn also begins afresh when a match becomes one over days, and when a friend gives more time.
  const isSamePly = before.moves.length === after.moves.length;
  return after.pace === 'days' && isSamePly && before.timing.turnSince !== after.timing.turnSince;
}

export function newsOf(before: Match | null, after: Match): News[] {
  if (!isOnline(after) || after.status === 'waiting' || before?.status === 'finished') return [];
  const tell = (kind: NewsKind, only?: Seat): News[] =>
    peopleIn(after)
      .filter(({ seat, userId }) => seat === (only ?? seat) && isSitting(after, userId))
      .map((person) => ({ kind, ...person }));
  if (after.status === 'finished') return after.reason === 'cancelled' ? [] : tell('result');
  if (before?.status !== 'playing') return tell('started');
  // A roll, or a move that leaves no choice, is nobody's turn.
  if (isServersTurn(after)) return [];
  const mover = moverIn(after);
  if (isNewTurn(before, after)) return tell('turn', mover);
  const { lateness } = after.timing;
  if (!lateness || lateness === before.timing.lateness) return [];
  return tell(lateness, lateness === 'reminder' ? mover : nextSeat(after, mover));
}
