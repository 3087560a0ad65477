import { expireLogins } from '../auth/logins';
import { Calendar } from '../platform/calendar';
import type { Transaction } from '../platform/db/database';
import { recount } from '../rewards/leaderboard';
import { dropFromTournaments } from '../tournaments/departures';
import { deleteRowsOf, updateUser } from '../users/users';

/** Running servers notice within a second: they close the sockets and resign any game. */
export async function banUser(tx: Transaction, userId: string, now: number): Promise<void> {
  await updateUser(tx, userId, { banned_at: now });
  await expireLogins(tx.sql, userId, now);
  await deleteRowsOf(tx, userId, 'standings');
  await dropFromTournaments(tx, userId, now);
}

export async function unbanUser(tx: Transaction, userId: string, now: number): Promise<void> {
  await updateUser(tx, userId, { banned_at: null });
  // The server's calendar, not that of a shell which may lack its settings.
  const stored = await tx.sql
    .selectFrom('facts')
    .select('value')
    .where('name', '=', 'calendar')
    .executeTakeFirst();
  if (stored) await recount(tx.sql, Calendar.named(stored.value), now, userId);
}
