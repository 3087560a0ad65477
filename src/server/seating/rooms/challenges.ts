import type { Person } from '../../../protocol/http';
import type { Challenge } from '../../../protocol/http/social';
import type { Match, Matches } from '../../matches';
import { inSeconds, leave, readTerms } from '../../matches';
import type { Sql, Transaction } from '../../storage/database';
import { NAME_COLUMNS, isApartFrom, personOf } from '../../people';

export function challengeOf(
  { id, gameType, terms }: Pick<Match, 'id' | 'gameType' | 'terms'>,
  from: Person,
): Challenge {
  const clock = terms.timeControl?.clock;
  const { options, daysPerMove, side = 'first' } = terms;
  return { roomId: id, from, gameType, options, clock: clock && inSeconds(clock), daysPerMove, side };
}

async function readChallenges(sql: Sql, userId: string, senderId?: string): Promise<Challenge[]> {
  const waiting = await sql
    .selectFrom('matches')
    .innerJoin('seats', 'match_id', 'matches.id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'match_id', 'game_type', 'terms', ...NAME_COLUMNS])
    .where('invitee_id', '=', userId)
    .where((row) => row.not(isApartFrom(userId)))
    .orderBy('matches.created_at')
    .execute();
  return waiting
    .filter((row) => !senderId || row.user_id === senderId)
    .map((row) => {
      const room = { id: row.match_id, gameType: row.game_type, terms: readTerms(row.terms) };
      return challengeOf(room, personOf(row.user_id, row));
    });
}

/** A suspended sender has no name, and their rooms are about to be closed. */
export const challengesTo = async (sql: Sql, userId: string): Promise<Challenge[]> =>
  (await readChallenges(sql, userId)).filter(({ from }) => from.fullName !== '');

/** Only friends may challenge each other, so a challenge ends with the friendship. With no `senderId`, all of them end. */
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
