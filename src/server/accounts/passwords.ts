import { hash, verify } from '@node-rs/argon2';
import { HttpError } from '../errors';
import { newToken } from '../ids';
import { isCommonPassword } from './common-passwords';

/** Argon2id is the library's default algorithm. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

export async function hashNewPassword(password: string, field: string): Promise<string> {
  if (isCommonPassword(password)) {
    throw new HttpError('VALIDATION_FAILED', [{ field, key: 'validation.passwordCommon' }]);
  }
  return hash(password.normalize('NFC'), COST);
}

/** With no stored hash it does the same work, so that timing does not tell whether an account exists. */
export async function checkPassword(stored: string | undefined, password: string): Promise<boolean> {
  const matches = await verify(
    stored || (await (decoy ??= hash(newToken(), COST))),
    password.normalize('NFC'),
  );
  return matches && Boolean(stored);
}
