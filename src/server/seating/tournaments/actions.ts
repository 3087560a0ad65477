// These pure functions are what players and hosts can do to a tournament. Repeating one changes nothing.
import type { Player } from '../../matches';
import { HttpError } from '../../platform/errors';
import { formatOf } from './formats';
import { namingFor } from './names';
import { canStart, start } from './steps';
import { hasGone, isRanked, rankedIn } from './tournament';
import type { Change, Tournament } from './tournament';

export const takesEntries = (tournament: Tournament): boolean =>
  tournament.status === 'waiting' ||
  (tournament.status !== 'finished' && formatOf(tournament).takesLateEntry(tournament));

export const isFull = (tournament: Tournament): boolean =>
  rankedIn(tournament).length >= formatOf(tournament).mostPlayers;

function refuseIfOver({ status }: Tournament): void {
  if (status === 'finished') throw new HttpError('TOURNAMENT_OVER');
}

/** Enters a player, or brings them back. They can change their name this way until their first game. */
export function join(
  tournament: Tournament,
  player: Player,
  typedName: string | undefined,
  lot: number,
  now: number,
): Change | null {
  const known = tournament.entrants.get(player.id);
  if (known?.status === 'removed') throw new HttpError('REMOVED_BY_HOST');
  refuseIfOver(tournament);
  if (known && isRanked(known)) {
    const mayRename = typedName && typedName !== known.name && known.games.length === 0;
    if (mayRename)
      return { entrants: [{ ...known, ...namingFor(tournament, player, typedName), status: 'active' }] };
    return known.status === 'active' ? null : { entrants: [{ ...known, status: 'active' }] };
  }
  if (!takesEntries(tournament)) throw new HttpError('ENTRIES_CLOSED');
  if (isFull(tournament)) throw new HttpError('TOURNAMENT_FULL');
  const naming = namingFor(tournament, player, typedName);
  // A returning player keeps their lot, so that leaving and rejoining cannot improve their draw.
  return {
    entrants: [
      {
        ...player,
        ...naming,
        isExpelled: false,
        status: 'active',
        lot: known?.lot ?? lot,
        place: null,
        joinedAt: now,
      },
    ],
  };
}

export function pauseOrLeave(
  tournament: Tournament,
  userId: string,
  status: 'paused' | 'left',
): Change | null {
  const entrant = tournament.entrants.get(userId);
  if (!entrant || hasGone(entrant) || entrant.status === status || tournament.status === 'finished')
    return null;
  return { entrants: [{ ...entrant, status }] };
}

export function remove(tournament: Tournament, userId: string): Change | null {
  const entrant = tournament.entrants.get(userId);
  if (!entrant) throw new HttpError('PLAYER_NOT_FOUND');
  if (entrant.status === 'removed') return null;
  refuseIfOver(tournament);
  return { entrants: [{ ...entrant, name: '', isExpelled: true, status: 'removed' }] };
}

export function startOrResume(tournament: Tournament, now: number): Change | null {
  const { status, endsAt, pausedAt } = tournament;
  refuseIfOver(tournament);
  if (status === 'running') return null;
  if (status === 'paused') return { status: 'running', pausedAt: null, endsAt: endsAt + now - pausedAt! };
  if (!canStart(tournament)) throw new HttpError('TOO_FEW_PLAYERS');
  return start(tournament, now);
}

export function pause(tournament: Tournament, now: number): Change | null {
  refuseIfOver(tournament);
  if (tournament.status === 'waiting') throw new HttpError('TOURNAMENT_NOT_BEGUN');
  return tournament.status === 'paused' || now >= tournament.endsAt
    ? null
    : { status: 'paused', pausedAt: now };
}

/**
 * Ends a tournament early by making its time run out. It then finishes in the usual way, which counts every
 * game that was over by now.
 */
export function endEarly({ status, endsAt }: Tournament, now: number): Change | null {
  if (status === 'finished') return null;
  return status === 'paused'
    ? { status: 'running', pausedAt: null, endsAt: now }
    : { endsAt: Math.min(now, endsAt) };
}
