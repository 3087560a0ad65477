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
 * Given to a browser at login, so that its next one is not held up by someone else's guesses from the same
 * address. It is derived from the password's hash, so it needs no storage and ends with the password.
 */
export const returningTokenFor = (passwordHash: string): string => hashToken(`returning ${passwordHash}`);

interface Guesser {
  email: string;
  /** The account's, if there is one. Wrong guesses count against this password, so a new one starts afresh. */
  passwordHash: string | undefined;
  address: string;
  isReturning?: boolean;
}

const QUEUES_PER_ADDRESS = 16;
const guesses = new KeyedQueue();

/**
 * A guess counts as wrong until it is checked, so a crowd of right ones would use the limits up. They queue
 * instead: a few at a time from each address, and of those one for each account.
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
 * Slows password guessing; only wrong guesses count. An account under attack allows each address one wrong
 * guess a minute rather than none, so that strangers cannot lock its owner out.
 */
async function countGuess(
  throttle: Throttle,
  account: string,
  { address, isReturning }: Guesser,
  guess: () => Promise<boolean>,
): Promise<boolean> {
  const underAttack = (await throttle.add([PER_ACCOUNT, account], 0)).count >= PER_ACCOUNT.max;
  const charges: Charge[] = isReturning
    ? [[PER_ACCOUNT_AND_ADDRESS, `${account} returning`]]
    : [
        [
          underAttack ? { ...PER_ACCOUNT_AND_ADDRESS, max: 1 } : PER_ACCOUNT_AND_ADDRESS,
          `${account} ${address}`,
        ],
        [PER_ADDRESS, address],
      ];
  await throttle.take(...charges);
  const isRight = await guess().catch(async (error: unknown) => {
    await throttle.giveBack(...charges);
    throw error;
  });
  await (isRight ? throttle.giveBack(...charges) : throttle.add([PER_ACCOUNT, account], 1));
  return isRight;
}
