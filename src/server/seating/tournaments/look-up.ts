import { MINUTE } from '../../../protocol/constants';
import type { Asker } from '../../matches';
import type { Core } from '../../platform/core';
import type { Charge, Limit, Throttle } from '../../platform/throttle';
import { existsFor } from './in-group';
import type { TournamentStore } from './store';
import type { Tournament } from './tournament';

const PER_USER: Limit = { name: 'tournament-miss-user', max: 20, windowMs: MINUTE };
/** This limit is high enough for a whole class to follow a link at the same instant. */
const PER_ADDRESS: Limit = { name: 'tournament-miss-address', max: 300, windowMs: MINUTE };

/**
 * Returns `found`, the result of looking up a code. Misses are throttled, so that codes cannot be guessed.
 */
export async function throttleTournamentLookUp<T>(
  throttle: Throttle,
  { userId, address }: Asker,
  found: T | null,
): Promise<T | null> {
  const charges: Charge[] = [[PER_ADDRESS, address]];
  if (userId) charges.push([PER_USER, userId]);
  await throttle.take(...charges);
  if (found) await throttle.giveBack(...charges);
  return found;
}

/**
 * The host, the entrants and a group's members skip the throttle, so a classmate's guessing never shuts them out.
 * To anyone else, a group's tournament is a miss like any other.
 */
export async function lookUpTournament(
  { db, throttle }: Core,
  store: TournamentStore,
  asker: Asker,
  id: string,
): Promise<Tournament | null> {
  const tournament = await store.read(id);
  if (!tournament || !(await existsFor(db.read, tournament, asker.userId)))
    return throttleTournamentLookUp<Tournament>(throttle, asker, null);
  const isTheirs =
    tournament.groupId !== null ||
    tournament.hostId === asker.userId ||
    tournament.entrants.has(asker.userId ?? '');
  return isTheirs ? tournament : throttleTournamentLookUp(throttle, asker, tournament);
}
