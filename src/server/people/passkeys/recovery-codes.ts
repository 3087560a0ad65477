// A recovery code logs in a member who has lost their passkeys. It has 118 bits, which are too many to guess, so it
// needs no slow hash. It works until it is replaced, so that a lost reply cannot lock anyone out.
import { createHash } from 'node:crypto';
import { ROOM_CODE_ALPHABET } from '../../../protocol/constants';
import { hashToken } from '../../platform/ids';
import type { Sql, Transaction } from '../../storage/database';
import { cleanCode, inGroupsOfFour } from '../auth/second-factor';

const LENGTH = 24;

/** The code is made from a random secret, so that a repeated sign-up can be given the same code again. */
export function recoveryCodeFrom(secret: string): string {
  const bytes = createHash('sha256').update(`recovery code ${secret}`).digest().subarray(0, LENGTH);
  return inGroupsOfFour(
    [...bytes].map((byte) => ROOM_CODE_ALPHABET[byte % ROOM_CODE_ALPHABET.length]).join(''),
  );
}

export async function keepRecoveryCode({ sql }: Transaction, userId: string, code: string): Promise<void> {
  const code_hash = hashToken(cleanCode(code));
  await sql
    .insertInto('recovery_codes')
    .values({ user_id: userId, code_hash })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ code_hash }))
    .execute();
}

/** The code may be pasted with the note that it was saved in. */
export async function ownerOfRecoveryCode(sql: Sql, typed: string): Promise<string | undefined> {
  const code = cleanCode(/(?:[a-z\d]{4}-){5}[a-z\d]{4}/i.exec(typed)?.[0] ?? typed);
  const row = await sql
    .selectFrom('recovery_codes')
    .select('user_id')
    .where('code_hash', '=', hashToken(code))
    .executeTakeFirst();
  return row?.user_id;
}
