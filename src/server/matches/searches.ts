// A search for a random opponent that a friend may join as well, as pure functions.
import { LIFETIMES, MOVE_LIMIT } from '../../protocol/constants';
import { leave, setAway } from './changes';
import type { Match, Terms } from './match';

export const isSearch = ({ source, status }: Match): boolean => source === 'random' && status === 'waiting';

export const takesInvites = ({ source, terms }: Match): boolean =>
  source === 'private' || terms.allowInvite === true;

export const allowInvite = (match: Match): Match =>
  isSearch(match) && !match.terms.allowInvite
    ? { ...match, terms: { ...match.terms, allowInvite: true } }
    : match;

/** Never rated, or friends could choose to meet for ratings. */
export const privateTerms = ({ timeControl, options, invitee }: Terms): Terms => ({
  rated: false,
  timeControl: { firstMove: MOVE_LIMIT, clock: timeControl?.clock },
  options,
  invitee,
});

/** Its player has gone. One who left to share its link comes back to a private room, where that link still works. */
export function endSearch(match: Match, now: number): Match {
  if (!match.terms.allowInvite) return leave(match, 0, now);
  const timing = { ...match.timing, turnMs: LIFETIMES.waitingRoom, turnSince: now };
  return setAway({ ...match, source: 'private', terms: privateTerms(match.terms), timing }, 0, true, now);
}
