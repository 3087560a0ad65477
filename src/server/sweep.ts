import { DAY } from '../protocol/constants';
import { deleteExpiredSignUps } from './accounts/users';
import type { Core } from './core';

const NOTIFICATION_LIFE = 90 * DAY;
const MAIL_LIFE = 7 * DAY;

/** Removes rows that have expired. Nothing depends on it for correctness: every reader checks the time itself. */
export async function sweep({ db, now }: Core): Promise<void> {
  const at = now();
  const expiries = [
    ['access_tokens', 'expires_at', at],
    ['link_tokens', 'expires_at', at],
    // Kept a while, so that every server sees that they ended and closes their sockets.
    ['logins', 'expires_at', at - DAY],
    ['outbox', 'requested_at', at - MAIL_LIFE],
    ['standings', 'ends_at', at],
    ['notifications', 'created_at', at - NOTIFICATION_LIFE],
  ] as const;
  for (const [table, column, before] of expiries) {
    await db.transaction(({ sql }) => sql.deleteFrom(table).where(column, '<=', before).execute());
  }
  await db.transaction(({ sql }) => deleteExpiredSignUps(sql, at));
}
