import type { Friends, Person } from '../../../protocol/http';
import { NAME_COLUMNS, personOf } from '../users/names';
import { leaseOfUser } from '../users/online';
import { isApartFrom } from '../users/pupils';
import { userById } from '../users/users';
import type { Sql } from '../../storage/database';

/**
 * Lists a user's friends, requests and blocks. Only friends see who is online, and nobody is told that they have
 * been blocked.
 */
export async function friendsOf(sql: Sql, userId: string): Promise<Friends> {
  const linked = (own: 'user_id' | 'other_id', other: 'user_id' | 'other_id') =>
    sql
      .selectFrom('relations')
      .innerJoin('users', 'users.id', `relations.${other}`)
      .select(['users.id', ...NAME_COLUMNS, 'kind'])
      .select(leaseOfUser)
      .where(`relations.${own}`, '=', userId)
      .where('banned_at', 'is', null)
      .where((row) => row.not(isApartFrom(userId)))
      .orderBy(({ fn }) => fn.coalesce('nickname', 'first_name'))
      .execute();

  const mine = await linked('user_id', 'other_id');
  const askers = (await linked('other_id', 'user_id')).filter(({ kind }) => kind === 'friend');
  const myIds = new Set(mine.map(({ id }) => id));
  const askerIds = new Set(askers.map(({ id }) => id));
  const person = (row: (typeof mine)[number]): Person => personOf(row.id, row);
  const wanted = mine.filter(({ kind }) => kind === 'friend');
  return {
    code: (await userById(sql, userId)).friend_code,
    friends: wanted
      .filter(({ id }) => askerIds.has(id))
      .map((row) => ({ ...person(row), isOnline: row.lease_id !== null }))
      .sort((a, b) => Number(b.isOnline) - Number(a.isOnline)),
    received: askers.filter(({ id }) => !myIds.has(id)).map(person),
    sent: wanted.filter(({ id }) => !askerIds.has(id)).map(person),
    blocked: mine.filter(({ kind }) => kind === 'block').map(person),
  };
}
