import type { Core } from '../core';
import type { Transaction } from '../db/database';
import { HttpError } from '../errors';
import type { Api } from '../http/api';
import { guardGuess } from './guess-guard';
import { ownerOfLink } from './links';
import type { Logins } from './logins';
import { markConfirmed, userById } from './users';

/** For actions that an unattended, logged-in browser should not be enough for. */
export async function requirePassword(
  core: Core,
  userId: string,
  address: string,
  password: string,
): Promise<void> {
  const { email, password_hash } = await userById(core.db.read, userId);
  const isRight = await guardGuess(core.throttle, { email, address }, () =>
    core.passwords.check(password_hash, password),
  );
  if (!isRight) throw new HttpError('WRONG_PASSWORD');
}

async function storePassword({ sql }: Transaction, userId: string, hash: string): Promise<void> {
  await sql.updateTable('users').set({ password_hash: hash }).where('id', '=', userId).execute();
  await sql.deleteFrom('link_tokens').where('user_id', '=', userId).where('kind', '=', 'reset').execute();
}

export function passwordRoutes(api: Api, core: Core, logins: Logins): void {
  const { db, now, log } = core;

  api('POST /auth/reset-password', async ({ body }) => {
    const { id, email, next_path } = await ownerOfLink(db.read, 'reset', body.token, now());
    const hash = await core.passwords.hash(body.newPassword);
    await db.transaction(async (tx) => {
      // Checked again under the lock, so that of two uses at once only one succeeds.
      await tx.lock(`user:${id}`);
      await ownerOfLink(tx.sql, 'reset', body.token, now());
      await storePassword(tx, id, hash);
      await markConfirmed(tx.sql, id, now());
      await logins.end(tx, id);
    });
    log.info({ userId: id }, 'A password was reset');
    return { success: true, email, next: next_path };
  });

  api('POST /auth/change-password', async ({ body, identity: { userId, loginId }, address }) => {
    await requirePassword(core, userId, address, body.currentPassword);
    const hash = await core.passwords.hash(body.newPassword);
    await db.transaction(async (tx) => {
      await storePassword(tx, userId, hash);
      await logins.end(tx, userId, { except: loginId });
    });
    log.info({ userId }, 'A password was changed');
    return { success: true };
  });
}
