import type { Matches } from '../matches';
import { leave } from '../matches/changes';
import type { Transaction } from '../platform/db/database';

/** Only friends may challenge each other, so a challenge ends with the friendship. */
export async function cancelChallenge(
  tx: Transaction,
  { seats, store }: Matches,
  from: string,
  to: string,
  now: number,
): Promise<void> {
  const { match } = await seats.hold(tx, from);
  if (match?.status === 'waiting' && match.terms.invitee === to)
    await store.save(tx, match, leave(match, 0, now));
}
