import { MINUTE } from '../../../protocol/constants';
import type { Seeker } from '../../matches';
import type { Charge, Limit, Throttle } from '../../platform/throttle';
import type { TournamentStore } from './store';
import type { Tournament } from './tournament';

const PER_USER: Limit = { name: 'tournament-miss-user', max: 20, windowMs: MINUTE };
/** Wide enough for a whole class to follow a link in the same instant. */
const PER_ADDRESS: Limit = { name: 'tournament-miss-address', max: 300, windowMs: MINUTE };

/** Passes on what a code was found to name. Failures are throttled, so that codes cannot be guessed. */
export async function guardCode<T>(
  throttle: Throttle,
  { userId, address }: Seeker,
  found: T | null,
): Promise<T | null> {
  const charges: Charge[] = [[PER_ADDRESS, address]];
  if (userId) charges.push([PER_USER, userId]);
  await throttle.take(...charges);
  if (found) await throttle.giveBack(...charges);
  return found;
}

/** A classmate's guessing never shuts a player out of their own tournament. */
export async function lookUp(
  store: TournamentStore,
  throttle: Throttle,
  seeker: Seeker,
  id: string,
): Promise<Tournament | null> {
  const tournament = await store.read(id);
  const isTheirs = tournament?.hostId === seeker.userId || tournament?.entrants.has(seeker.userId ?? '');
  return isTheirs ? tournament : guardCode(throttle, seeker, tournament);
}
