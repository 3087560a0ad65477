// A search is a room that waits for a random opponent. These pure functions change it when its player invites a friend or drops.
import { LIFETIMES, MOVE_LIMIT } from '../../protocol/constants';
import { leave } from './changes';
import type { Match } from './match';
import type { Terms } from './stored';

const isSearch = ({ source, status }: Match): boolean => source === 'random' && status === 'waiting';

export const takesInvites = ({ source, terms }: Match): boolean =>
  source === 'private' || terms.allowInvite === true;

export const allowInvite = (match: Match): Match =>
  isSearch(match) && match.players.length === 2 && !match.terms.allowInvite
    ? { ...match, terms: { ...match.terms, allowInvite: true } }
    : match;

export const allowComputer = (match: Match): Match =>
  isSearch(match) && !match.terms.allowComputer
    ? { ...match, terms: { ...match.terms, allowComputer: true } }
    : match;

/** A private game is never rated, or friends could arrange results to raise a rating. */
export const privateTerms = ({ timeControl, daysPerMove, options, invitee, removed }: Terms): Terms => ({
  rated: false,
  timeControl: daysPerMove ? timeControl : { firstMove: MOVE_LIMIT, clock: timeControl?.clock },
  daysPerMove,
  options,
  invitee,
  removed,
});

/** A player who left the page to share the search's link comes back to a private room, where that link still works. */
function endSearch(match: Match, now: number): Match {
  if (!match.terms.allowInvite) return leave(match, 0, now);
  return { ...match, source: 'private', terms: privateTerms(match.terms) };
}

/** A search is held while its player has no socket, and only then does it have a time limit. */
const isHeld = (match: Match): boolean => isSearch(match) && match.timing.turnMs !== null;

/**
 * Keeps the place of a player who has no socket, through a reload or a short drop. The queue leaves them out
 * meanwhile. A search whose link has been shared waits as long as a private room does.
 */
export function holdSearch(match: Match, graceMs: number, now: number): Match {
  if (!isSearch(match) || isHeld(match)) return match;
  const turnMs = match.terms.allowInvite ? LIFETIMES.waitingRoom : graceMs;
  return { ...match, timing: { ...match.timing, turnMs, turnSince: now } };
}

/** Nobody is put back in the queue after the grace, since they may no longer want a game. */
export function resumeSearch(match: Match, graceMs: number, now: number): Match {
  if (!isHeld(match)) return match;
  if (now - match.timing.turnSince >= graceMs) return endSearch(match, now);
  return { ...match, timing: { ...match.timing, turnMs: null } };
}
