import type { Person } from '../../../protocol/http';
import type { Challenge } from '../../../protocol/http/social';
import type { Match, Matches } from '../../matches';
import { inSeconds, leave, onlineSeats } from '../../matches';
import type { Sql, Transaction } from '../../storage/database';
import { NAME_COLUMNS, personOf } from '../../people';

export function challengeOf({ id, gameType, terms }: Match, from: Person): Challenge {
  const clock = terms.timeControl?.clock;
  const { options, side = 'first' } = terms;
  return { roomId: id, from, gameType, options, clock: clock && inSeconds(clock), side };
}

/** A challenge is a waiting room that a friend opened, so only friends' rooms are read. */
export async function challengesTo(sql: Sql, { store }: Matches, userId: string): Promise<Challenge[]> {
  const friends = sql.selectFrom('relations').select('other_id').where('user_id', '=', userId);
  const waiting = await onlineSeats(sql)
    .innerJoin('matches', 'matches.id', 'match_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'match_id', ...NAME_COLUMNS])
    .where('user_id', 'in', friends)
    .where('matches.status', '=', 'waiting')
    .where('banned_at', 'is', null)
    .orderBy('matches.created_at')
    .execute();
  const challenges: Challenge[] = [];
  for (const host of waiting) {
    const room = await store.read(host.match_id);
    if (room?.status === 'waiting' && room.terms.invitee === userId)
      challenges.push(challengeOf(room, personOf(host.user_id, host)));
  }
  return challenges;
}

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

/** Call this before the user's friendships are erased, because their challengers are found through those. */
export async function cancelChallengesTo(
  tx: Transaction,
  matches: Matches,
  userId: string,
  now: number,
): Promise<void> {
  const friends = tx.sql.selectFrom('relations').select('other_id').where('user_id', '=', userId);
  const seated = await onlineSeats(tx.sql).select('user_id').where('user_id', 'in', friends).execute();
  for (const { user_id } of seated) await cancelChallenge(tx, matches, user_id, userId, now);
}
