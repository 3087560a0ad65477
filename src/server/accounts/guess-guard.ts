import { MINUTE } from '../../protocol/constants';
import { hashToken } from '../ids';
import type { Charge, Limit, Throttle } from '../throttle';

const PER_ACCOUNT: Limit = { name: 'guess-account', max: 20, windowMs: 15 * MINUTE };
const PER_ACCOUNT_AND_ADDRESS: Limit = { name: 'guess-pair', max: 5, windowMs: MINUTE };
const PER_ADDRESS: Limit = { name: 'guess-address', max: 100, windowMs: 2 * MINUTE };

/**
 * Given to a browser at login, so that its next one is not held up by someone else's guesses from the same
 * address. It is derived from the password's hash, so it needs no storage and ends with the password.
 */
export const returningTokenFor = (passwordHash: string): string => hashToken(`returning ${passwordHash}`);

/**
 * Slows password guessing; only wrong guesses count. An account under attack allows each address one wrong
 * guess a minute rather than none, so that strangers cannot lock its owner out.
 */
export async function guardGuess(
  throttle: Throttle,
  { email, address, isReturning = false }: { email: string; address: string; isReturning?: boolean },
  guess: () => Promise<boolean>,
): Promise<boolean> {
  const underAttack = (await throttle.add([PER_ACCOUNT, email], 0)).count >= PER_ACCOUNT.max;
  const charges: Charge[] = isReturning
    ? [[PER_ACCOUNT_AND_ADDRESS, `${email} returning`]]
    : [
        [
          underAttack ? { ...PER_ACCOUNT_AND_ADDRESS, max: 1 } : PER_ACCOUNT_AND_ADDRESS,
          `${email} ${address}`,
        ],
        [PER_ADDRESS, address],
      ];
  await throttle.take(...charges);
  const isRight = await guess().catch(async (error: unknown) => {
    await throttle.giveBack(...charges);
    throw error;
  });
  await (isRight ? throttle.giveBack(...charges) : throttle.add([PER_ACCOUNT, email], 1));
  return isRight;
}
