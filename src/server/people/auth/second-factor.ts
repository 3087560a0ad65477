// The second factor is a code from an authenticator app (RFC 6238), or a recovery code if the app has been lost.
import { Secret, TOTP } from 'otpauth';
import { DAY, MINUTE, SECOND } from '../../../protocol/constants';
import { latinDigits } from '../../../protocol/text';
import type { Core } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { HttpError } from '../../platform/errors';
import { hashToken, newRoomId } from '../../platform/ids';
import type { Charge, Limit } from '../../platform/throttle';
import { deleteRowsOf, holdUser } from '../users/users';
import { authenticatorLink } from './authenticator-link';
import { keepAuthReceipt, receiptHolder } from './receipts';

const WRONG_CODES: Limit[] = [
  { name: 'code-minute', max: 5, windowMs: MINUTE },
  { name: 'code-day', max: 30, windowMs: DAY },
];
const STEP = 30 * SECOND;
const RECOVERY_CODES = 8;
/** A recovery code has 118 bits, which are too many to guess, so it needs no throttle and no slow hash. */
const RECOVERY_LENGTH = 24;

type Factor = Tables['second_factors'];

/** Apps show a space in the middle, and an Arabic keyboard types its own digits. */
export const cleanCode = (typed: string): string =>
  latinDigits(typed.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '');

export const inGroupsOfFour = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-');

const factorOf = (sql: Sql, userId: string): Promise<Factor | undefined> =>
  sql.selectFrom('second_factors').selectAll().where('user_id', '=', userId).executeTakeFirst();

export const hasSecondFactor = async (sql: Sql, userId: string): Promise<boolean> =>
  (await factorOf(sql, userId))?.is_on === 1;

export const isSetUpUnfinished = async (sql: Sql, userId: string): Promise<boolean> =>
  (await factorOf(sql, userId))?.is_on === 0;

export const clearSecondFactor = (tx: Transaction, userId: string): Promise<void> =>
  deleteRowsOf(tx, userId, 'second_factors');

/** Begins a set-up, replacing any that was never confirmed. Only hashes of the recovery codes are kept after this. */
export async function beginSecondFactor(
  tx: Transaction,
  userId: string,
  names: { issuer: string; label: string },
): Promise<{ secret: string; uri: string; recoveryCodes: string[] }> {
  await holdUser(tx, userId);
  if (await hasSecondFactor(tx.sql, userId)) throw new HttpError('SECOND_FACTOR_ON');
  const secret = new Secret({ size: 20 });
  const codes = Array.from({ length: RECOVERY_CODES }, () => newRoomId(RECOVERY_LENGTH));
  await clearSecondFactor(tx, userId);
  await tx.sql
    .insertInto('second_factors')
    .values({
      user_id: userId,
      secret: secret.base32,
      is_on: 0,
      last_step: 0,
      recovery_hashes: codes.map(hashToken).join(' '),
    })
    .execute();
  return {
    secret: secret.base32,
    uri: authenticatorLink(secret.base32, names.issuer, names.label),
    recoveryCodes: codes.map(inGroupsOfFour),
  };
}

/**
 * Returns the factor with this code used up, or null if the code is wrong. A recovery code cannot turn a factor on.
 */
function spend(factor: Factor, code: string, now: number): Factor | null {
  const hashes = factor.recovery_hashes.split(' ');
  if (factor.is_on && hashes.includes(hashToken(code)))
    return { ...factor, recovery_hashes: hashes.filter((hash) => hash !== hashToken(code)).join(' ') };
  // One step either way allows for a phone's clock, and for typing.
  const drift = new TOTP({ secret: factor.secret }).validate({ token: code, timestamp: now, window: 1 });
  if (drift === null) return null;
  const step = Math.floor(now / STEP) + drift;
  // A code works only once, so its step must be later than the last one used.
  return step > factor.last_step ? { ...factor, is_on: 1, last_step: step } : null;
}

/** Uses a code up, and does `then` in the same transaction. */
export async function withCode(
  { db, throttle, now, log }: Core,
  userId: string,
  typed: string,
  then?: (tx: Transaction) => Promise<void>,
): Promise<void> {
  const code = cleanCode(typed);
  const charges = code.length === RECOVERY_LENGTH ? [] : WRONG_CODES.map((limit): Charge => [limit, userId]);
  await throttle.take(...charges);
  const isRight = await db.transaction(async (tx) => {
    await holdUser(tx, userId);
    const factor = await factorOf(tx.sql, userId);
    const spent = factor && spend(factor, code, now());
    if (!spent) return false;
    await tx.sql.updateTable('second_factors').set(spent).where('user_id', '=', userId).execute();
    await then?.(tx);
    return true;
  });
  if (isRight) return throttle.giveBack(...charges);
  log.info({ userId }, 'A code was refused');
  throw new HttpError('WRONG_CODE');
}

export interface SecondFactorProof {
  code?: string;
  requestId?: string;
}

/** Checks the code of a user who has a second factor. A repeat of the same request may use the same code again. */
export async function requireCode(
  core: Core,
  userId: string,
  { code, requestId }: SecondFactorProof,
): Promise<void> {
  if (!(await hasSecondFactor(core.db.read, userId))) return;
  if (!code) throw new HttpError('SECOND_FACTOR_REQUIRED');
  const request = { subject: `${userId} ${code}`, requestId };
  if (requestId && (await receiptHolder(core, request))) return;
  await withCode(core, userId, code, ({ sql }) => keepAuthReceipt(sql, request, userId, core.now()));
}
