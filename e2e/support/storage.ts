import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Ages a user's access tokens in the running server's database, as a quarter of an hour would. */
export function expireAccessTokens(site, userId) {
  const db = new Sqlite(join(site.env.DATA_DIR, 'dorak.sqlite'));
  db.prepare(
    'update access_tokens set expires_at = 0 where login_id in (select id from logins where user_id = ?)',
  ).run(userId);
  db.close();
}
