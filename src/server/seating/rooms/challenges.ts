import type { Person } from '../../../protocol/http';
import type { Challenge } from '../../../protocol/http/social';
import type { Match, Matches } from '../../matches';
import { inSeconds, leave, readTerms, sharedSeats } from '../../matches';
import type { Sql, Transaction } from '../../storage/database';
import { NAME_COLUMNS, personOf } from '../../people';

export function challengeOf(
  { id, gameType, terms }: Pick<Match, 'id' | 'gameType' | 'terms'>,
  from: Person,
): Challenge {
  const clock = terms.timeControl?.clock;
  const { options, daysPerMove, side = 'first' } = terms;
  return { roomId: id, from, gameType, options, clock: clock && inSeconds(clock), daysPerMove, side };
}

/** A challenge is a waiting room that a friend opened, so only friends' rooms are read. */
async function readChallenges(sql: Sql, userId: string, senderId?: string): Promise<Challenge[]> {
  const friends = sql.selectFrom('relations').select('other_id').where('user_id', '=', userId);
  const waiting = await sharedSeats(sql)
    .innerJoin('matches', 'matches.id', 'match_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'match_id', 'game_type', 'terms', ...NAME_COLUMNS])
    .where('user_id', 'in', senderId ? [senderId] : friends)
    .where('matches.status', '=', 'waiting')
    .orderBy('matches.created_at')
    .execute();
  return waiting.flatMap((row) => {
    const room = { id: row.match_id, gameType: row.game_type, terms: readTerms(row.terms) };
    return room.terms.invitee === userId ? [challengeOf(room, personOf(row.user_id, row))] : [];
  });
}

/** A suspended sender has no name, and their rooms are about to be closed. */
export const challengesTo = async (sql: Sql, userId: string): Promise<Challenge[]> =>
  (await readChallenges(sql, userId)).filter(({ from }) => from.fullName !== '');

/**
 * Only friends may challenge each other, so a challenge ends with the friendship. With no `senderId`, call this
 * before the user's friendships are erased, because their challengers are found through those.
 */
export async function cancelChallengesTo(
  tx: Transaction,
  { store }: Matches,
  { userId, senderId }: { userId: string; senderId?: string },
  now: number,
): Promise<void> {
  for (const { roomId } of await readChallenges(tx.sql, userId, senderId)) {
    const room = await store.lock(tx, roomId);
    if (room.status === 'waiting') await store.save(tx, room, leave(room, 0, now));
  }
}
