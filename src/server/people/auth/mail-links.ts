// These are the links, sent by mail, that confirm an address or reset a password.
import { LIFETIMES } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import type { Sql } from '../../storage/database';
import type { MailKind } from '../../storage/tables';
import { HttpError } from '../../platform/errors';
import { hashToken, newToken } from '../../platform/ids';
import { accounts, isExpiredSignUp } from './accounts';
import type { Account } from './accounts';

const LINKS = {
  confirm: { path: '/confirm-email', lifetime: LIFETIMES.confirmLink },
  reset: { path: '/reset-password', lifetime: LIFETIMES.resetLink },
};

export const linkTo = (origin: string, kind: MailKind, token: string, language?: Language): string =>
  `${origin}${LINKS[kind].path}?token=${token}${language ? `&lng=${language}` : ''}`;

export async function issueLinkToken(sql: Sql, userId: string, kind: MailKind, now: number): Promise<string> {
  const token = newToken();
  await sql
    .insertInto('link_tokens')
    .values({ hash: hashToken(token), user_id: userId, kind, expires_at: now + LINKS[kind].lifetime })
    .execute();
  return token;
}

export async function findOwnerOfLink(
  sql: Sql,
  kind: MailKind,
  token: string,
  now: number,
): Promise<Account | null> {
  const user = await accounts(sql)
    .innerJoin('link_tokens', 'link_tokens.user_id', 'users.id')
    .where('hash', '=', hashToken(token))
    .where('kind', '=', kind)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return user && !isExpiredSignUp(user, now) ? user : null;
}

export async function ownerOfLink(sql: Sql, kind: MailKind, token: string, now: number): Promise<Account> {
  const user = await findOwnerOfLink(sql, kind, token, now);
  if (!user) throw new HttpError('INVALID_TOKEN');
  return user;
}

/** Returns the id of the member whose reset link this is, if they have no address, and so no password to reset. */
export async function findOwnerWithoutAddress(
  sql: Sql,
  token: string,
  now: number,
): Promise<string | undefined> {
  const user = await sql
    .selectFrom('link_tokens')
    .innerJoin('users', 'users.id', 'link_tokens.user_id')
    .leftJoin('credentials', 'credentials.user_id', 'users.id')
    .select('users.id')
    .where('hash', '=', hashToken(token))
    .where('kind', '=', 'reset')
    .where('expires_at', '>', now)
    .where('status', '=', 'member')
    .where('class_id', 'is', null)
    .where('email', 'is', null)
    .executeTakeFirst();
  return user?.id;
}
