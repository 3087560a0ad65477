// Taking your data with you, and erasing it. A new table with a user's data belongs in both.
import { MINUTE } from '../../protocol/constants';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import type { Sql } from '../platform/db/database';
import { friendsOf } from '../friends/list';
import type { Api } from '../platform/http/api';
import { newId } from '../platform/ids';
import { leaveEverything } from '../matches/leave';
import { withdrawRematch } from '../matches/offers';
import type { MatchStore } from '../matches/store';
import type { Notifications } from '../notifications/notifications';
import { puzzleRecordsOf } from '../puzzles';
import type { Limit } from '../platform/throttle';
import type { Logins } from '../auth/logins';
import { requirePassword } from '../auth/password-routes';
import { profileOf } from '../profile';

const EXPORTS: Limit = { name: 'export', max: 5, windowMs: MINUTE };

const OWNED_TABLES = [
  'link_tokens',
  'outbox',
  'seats',
  'results',
  'standings',
  'badges',
  'notifications',
  'ratings',
  'relations',
  'puzzle_attempts',
] as const;

async function gamesOf(sql: Sql, userId: string): Promise<object[]> {
  const rows = await sql
    .selectFrom('results')
    .innerJoin('matches', 'matches.id', 'results.match_id')
    .selectAll('results')
    .select(['moves', 'start', 'reason', 'player0'])
    .where('user_id', '=', userId)
    .orderBy('results.id')
    .execute();
  return rows.map((row) => ({
    roomId: row.match_id,
    gameType: row.game_type,
    kind: row.kind,
    level: row.level,
    opponentId: row.opponent_id,
    movedFirst: row.player0 === userId,
    start: JSON.parse(row.start) as unknown,
    moves: JSON.parse(row.moves) as unknown,
    result: row.result,
    reason: row.reason,
    points: row.points,
    rating: row.rating,
    finishedAt: isoTime(row.finished_at),
  }));
}

/** The row stays, with nothing personal in it, because opponents' games point to it. */
async function erase(sql: Sql, userId: string): Promise<void> {
  for (const table of OWNED_TABLES) await sql.deleteFrom(table).where('user_id', '=', userId).execute();
  await sql.deleteFrom('relations').where('other_id', '=', userId).execute();
  await sql.updateTable('logins').set({ device: '' }).where('user_id', '=', userId).execute();
  await sql
    .updateTable('users')
    .set({
      email: `deleted:${userId}`,
      first_name: '',
      last_name: '',
      password_hash: '',
      next_path: null,
      friend_code: newId(),
      tally: '{}',
    })
    .where('id', '=', userId)
    .execute();
}

export function ownDataRoutes(
  api: Api,
  core: Core,
  { logins, store, notifications }: { logins: Logins; store: MatchStore; notifications: Notifications },
): void {
  const { db, throttle, now, log } = core;

  api('GET /users/export', async ({ identity, reply }) => {
    await throttle.take([EXPORTS, identity.userId]);
    void reply.header('content-disposition', 'attachment; filename="dorak-data.json"');
    return {
      exportedAt: isoTime(now()),
      profile: await profileOf(db.read, identity.userId, now()),
      friends: await friendsOf(db.read, identity.userId),
      logins: await logins.list(identity),
      notifications: await notifications.list(identity.userId),
      games: await gamesOf(db.read, identity.userId),
      puzzles: await puzzleRecordsOf(db.read, identity.userId),
    };
  });

  api('POST /users/delete', async ({ identity: { userId }, body, address }) => {
    await requirePassword(core, userId, address, body.password);
    await db.transaction(async (tx) => {
      await leaveEverything(tx, store, userId, now());
      await withdrawRematch(core, tx, userId);
      await logins.end(tx, userId);
      await erase(tx.sql, userId);
    });
    log.info({ userId }, 'An account was deleted');
    return { success: true };
  });
}
