import { sameJson } from '../../../games/moves';
import { MINUTE } from '../../../protocol/constants';
import type { CallReply, Person } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { newId } from '../../platform/ids';
import { personOf } from '../users/names';
import { findPlayer, holdUser, lockUsers, updateUser } from '../users/users';
import type { Notifications } from '../notifications/notifications';
import type { Limit } from '../../platform/throttle';
import { friendsOf } from './list';
import { areFriends, dropRelation, relationBetween, setRelation, shownRelation } from './relations';
import type { Relation } from './relations';

const CHANGES: Limit = { name: 'relations', max: 30, windowMs: MINUTE };

/** Finds a member. A guest counts as not found, because guests cannot be friends. */
async function personWith(
  sql: Sql,
  viewerId: string | null,
  column: 'id' | 'friend_code',
  value: string,
): Promise<Person> {
  const user = await findPlayer(sql, viewerId, column, value);
  if (user?.status !== 'member') throw new HttpError('PLAYER_NOT_FOUND');
  return personOf(user.id, user);
}

async function havePlayed(sql: Sql, userId: string, otherId: string): Promise<boolean> {
  const games = sql
    .selectFrom('results')
    .select('id')
    .where('user_id', '=', userId)
    .where('opponent_id', '=', otherId);
  return (await games.limit(1).executeTakeFirst()) !== undefined;
}

export function friendCalls(
  api: Api,
  { db, throttle, hub, features }: Core,
  notifications: Notifications,
): void {
  /** Changes the relation between two users under a lock, and tells them to read their lists again. */
  async function change(
    userId: string,
    otherId: string,
    work: (tx: Transaction, relation: Relation) => Promise<void>,
  ): Promise<CallReply<'PUT /friends/:id'>> {
    await throttle.take([CHANGES, userId]);
    if (userId === otherId) throw new HttpError('PLAYER_NOT_FOUND');
    return db.transaction(async (tx) => {
      lockUsers(tx, userId, otherId);
      await holdUser(tx, userId);
      const before = await relationBetween(tx, userId, otherId);
      await work(tx, before);
      const after = await relationBetween(tx, userId, otherId);
      if (!areFriends(after))
        for (const feature of features) await feature.onNotFriends?.(tx, userId, otherId);
      // A request that changes nothing must not reach the other, who may be a stranger.
      const told = sameJson(before, after) ? [userId] : [userId, otherId];
      tx.afterCommit(() => told.forEach((id) => hub.tell(id, 'friends-changed')));
      return { success: true, relation: shownRelation(after) };
    });
  }

  api('GET /friends', ({ identity }) => friendsOf(db.read, identity.userId));

  api('GET /blocks', async ({ identity }) => (await friendsOf(db.read, identity.userId)).blocked);

  api('PUT /friends/:id', ({ identity: { userId }, params: { id } }) =>
    change(userId, id, async (tx, { mine, theirs }) => {
      await personWith(tx.sql, userId, 'id', id);
      if (mine === 'block') throw new HttpError('PLAYER_BLOCKED');
      // Ids are public, so without this anyone on the leaderboard could be pestered.
      if (theirs !== 'friend' && !(await havePlayed(tx.sql, userId, id)))
        throw new HttpError('PLAYER_NOT_FOUND');
      await setRelation(tx.sql, userId, id, 'friend');
      if (mine === 'friend' || theirs === 'block') return;
      await notifications.addOnce(tx, id, theirs ? 'friendAdded' : 'friendRequest', { userId });
    }),
  );

  api('DELETE /friends/:id', ({ identity: { userId }, params: { id } }) =>
    change(userId, id, async ({ sql }) => {
      await dropRelation(sql, userId, id, 'friend');
      await dropRelation(sql, id, userId, 'friend');
    }),
  );

  api('GET /friend-links/:code', ({ identity, params }) =>
    personWith(db.read, identity?.userId ?? null, 'friend_code', params.code),
  );

  // Sharing the link was its owner's consent, so opening it makes a friendship at once.
  api('POST /friend-links/:code', async ({ identity: { userId }, params }) => {
    const owner = await personWith(db.read, userId, 'friend_code', params.code);
    return change(userId, owner.userId, async (tx, relation) => {
      await personWith(tx.sql, userId, 'id', owner.userId);
      if (relation.mine === 'block') throw new HttpError('PLAYER_BLOCKED');
      await setRelation(tx.sql, userId, owner.userId, 'friend');
      if (relation.theirs === 'block' || areFriends(relation)) return;
      await setRelation(tx.sql, owner.userId, userId, 'friend');
      await notifications.addOnce(tx, owner.userId, 'friendAdded', { userId });
    });
  });

  api('POST /friends/new-link', async ({ identity }) => {
    await db.transaction((tx) => updateUser(tx, identity.userId, { friend_code: newId() }));
    return { success: true };
  });

  api('PUT /blocks/:id', ({ identity: { userId }, params: { id } }) =>
    change(userId, id, async ({ sql }) => {
      if (!(await findPlayer(sql, userId, 'id', id))) throw new HttpError('PLAYER_NOT_FOUND');
      await setRelation(sql, userId, id, 'block');
      await dropRelation(sql, id, userId, 'friend');
    }),
  );

  api('DELETE /blocks/:id', ({ identity: { userId }, params: { id } }) =>
    change(userId, id, async ({ sql }, { mine }) => {
      // A request made during the block was never seen, and must not turn up now.
      if (mine === 'block') await dropRelation(sql, id, userId, 'friend');
      await dropRelation(sql, userId, id, 'block');
    }),
  );
}
