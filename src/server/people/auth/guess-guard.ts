import { createHash } from 'node:crypto';
import { MINUTE } from '../../../protocol/constants';
import { hashToken } from '../../platform/ids';
import type { Charge, Limit, Throttle } from '../../platform/throttle';
import { KeyedQueue } from './keyed-queue';
import { mailboxOf } from './mailbox-spellings';

const PER_ACCOUNT: Limit = { name: 'guess-account', max: 20, windowMs: 15 * MINUTE };
const PER_ACCOUNT_AND_ADDRESS: Limit = { name: 'guess-pair', max: 5, windowMs: MINUTE };
const PER_ADDRESS: Limit = { name: 'guess-address', max: 100, windowMs: 2 * MINUTE };

/**
 * A browser gets this token at login, so that its next login is not blocked by someone else's guesses from the same
 * address. The token is derived from the password's hash, so it needs no storage and stops working when the
 * password changes.
 */
export const returningTokenFor = (passwordHash: string): string => hashToken(`returning ${passwordHash}`);

interface Guesser {
  email: string;
  /**
   * This is undefined if there is no such account. Wrong guesses are counted against the hash, so a new password
   * starts afresh.
   */
  passwordHash: string | undefined;
  address: string;
  isReturning?: boolean;
}

const QUEUES_PER_ADDRESS = 16;
const guesses = new KeyedQueue();

/**
 * Checks a password under the limits on guessing. A guess counts as wrong until it has been checked, so many right
 * ones at once would use up the limits. Guesses therefore queue: each address runs a few at a time, and only one
 * for each account.
 */
export function guardGuess(
  throttle: Throttle,
  guesser: Guesser,
  guess: () => Promise<boolean>,
): Promise<boolean> {
  const account = `${mailboxOf(guesser.email)} ${guesser.passwordHash ?? ''}`;
  const queueNumber = createHash('sha256').update(account).digest().readUInt8() % QUEUES_PER_ADDRESS;
  return guesses.run(`${guesser.address} ${queueNumber}`, () =>
    countGuess(throttle, account, guesser, guess),
  );
}

/**
 * Only wrong guesses count against the limits. An account under attack allows each address one wrong guess a minute
 * rather than none, so that strangers cannot lock its owner out.
 */
async function countGuess(
  throttle: Throttle,
  account: string,
  { address, isReturning }: Guesser,
  guess: () => Promise<boolean>,
): Promise<boolean> {
  const underAttack = (await throttle.add([PER_ACCOUNT, account], 0)).count >= PER_ACCOUNT.max;
  const pairLimit = underAttack ? { ...PER_ACCOUNT_AND_ADDRESS, max: 1 } : PER_ACCOUNT_AND_ADDRESS;
  const charges: Charge[] = isReturning
    ? [[PER_ACCOUNT_AND_ADDRESS, `${account} returning`]]
    : [
        [pairLimit, `${account} ${address}`],
        [PER_ADDRESS, address],
      ];
  await throttle.take(...charges);
  const isRight = await guess().catch(async (error: unknown) => {
    await throttle.giveBack(...charges);
    throw error;
  });
  if (isRight) await throttle.giveBack(...charges);
  else await throttle.add([PER_ACCOUNT, account], 1);
  return isRight;
}
