import type { Selectable } from 'kysely';
import * as z from 'zod/mini';
import { badgeIcon } from '../../../protocol/badges';
import type { Notification } from '../../../protocol/http';
import { notificationText } from '../../../protocol/translations';
import { shortNameOf } from '../users/names';
import { userById } from '../users/users';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { statement } from '../../storage/statement';
import { parseJson } from '../../storage/json';
import { translator } from '../../platform/translate';

const paramsSchema = z.record(z.string(), z.string());

type Row = Selectable<Tables['notifications']>;

const insertRow = statement((sql, row: Omit<Row, 'id'>) =>
  sql.insertInto('notifications').values(row).returningAll(),
);

/**
 * Turns rows into notifications. Another player is stored as a `userId` and named only here, so that a rename or a
 * deletion shows in old rows too.
 */
async function present(sql: Sql, readerId: string, rows: Row[]): Promise<Notification[]> {
  const t = translator((await userById(sql, readerId)).language);
  const stored = rows.map((row) => ({ ...row, params: parseJson(paramsSchema, row.params) }));
  const others = stored.flatMap(({ params }) => params.userId ?? []);
  const named = others.length
    ? await sql
        .selectFrom('users')
        .select(['id', 'first_name', 'nickname', 'banned_at'])
        .where('id', 'in', others)
        .execute()
    : [];

  return stored.map(({ id, type, params, is_read, created_at }) => {
    const other = named.find((user) => user.id === params.userId);
    if (params.userId) params.name = other ? shortNameOf(other) : '';
    return {
      id: String(id),
      type,
      params,
      message: notificationText(t, { type, params }),
      icon: params.badge ? badgeIcon(params.badge) : 'bell',
      isRead: is_read === 1,
      createdAt: isoTime(created_at),
    };
  });
}

export class Notifications {
  constructor(private readonly core: Pick<Core, 'db' | 'hub' | 'now'>) {}

  async add(
    tx: Transaction,
    userId: string,
    type: Notification['type'],
    params: Record<string, string>,
  ): Promise<void> {
    const row = {
      user_id: userId,
      type,
      params: JSON.stringify(params),
      is_read: 0,
      created_at: this.core.now(),
    };
    const rows = await tx.run(insertRow, row);
    for (const notification of await present(tx.sql, userId, rows)) {
      tx.afterCommit(() => this.core.hub.tell(userId, 'notification', notification));
    }
  }

  /**
   * Adds a notification unless the user has an identical one. It suits those that another user could cause again
   * and again.
   */
  async addOnce(
    tx: Transaction,
    userId: string,
    type: Notification['type'],
    params: Record<string, string>,
  ): Promise<void> {
    const same = tx.sql
      .selectFrom('notifications')
      .select('id')
      .where('user_id', '=', userId)
      .where('type', '=', type)
      .where('params', '=', JSON.stringify(params));
    if (!(await same.executeTakeFirst())) await this.add(tx, userId, type, params);
  }

  /** Lists notifications newest first. If `after` is given, the list starts with the next older one. */
  async list(userId: string, limit: number, after?: Notification): Promise<Notification[]> {
    const { read } = this.core.db;
    const all = read
      .selectFrom('notifications')
      .selectAll()
      .where('user_id', '=', userId)
      .orderBy('id', 'desc')
      .limit(limit);
    return present(read, userId, await (after ? all.where('id', '<', Number(after.id)) : all).execute());
  }

  /** Someone who has answered a challenge has read it. */
  async markChallengeRead(tx: Transaction, userId: string, roomId: string): Promise<void> {
    const { numUpdatedRows } = await tx.sql
      .updateTable('notifications')
      .set({ is_read: 1 })
      .where('user_id', '=', userId)
      .where('is_read', '=', 0)
      .where('type', '=', 'challenge')
      .where('params', 'like', `%"roomId":"${roomId}"%`)
      .executeTakeFirst();
    const unread = tx.sql
      .selectFrom('notifications')
      .select('id')
      .where('user_id', '=', userId)
      .where('is_read', '=', 0);
    if (numUpdatedRows > 0 && !(await unread.limit(1).executeTakeFirst()))
      tx.afterCommit(() => this.core.hub.tell(userId, 'notifications-read'));
  }

  async markRead(userId: string): Promise<void> {
    await this.core.db.transaction(({ sql }) =>
      sql
        .updateTable('notifications')
        .set({ is_read: 1 })
        .where('user_id', '=', userId)
        .where('is_read', '=', 0)
        .execute(),
    );
    this.core.hub.tell(userId, 'notifications-read');
  }
}
