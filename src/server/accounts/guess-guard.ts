import { MINUTE } from '../../protocol/constants';
import type { Charge, Limit, Throttle } from '../throttle';

const PER_ACCOUNT: Limit = { name: 'guess-account', max: 20, windowMs: 15 * MINUTE };
const PER_ACCOUNT_AND_ADDRESS: Limit = { name: 'guess-pair', max: 5, windowMs: MINUTE };
const PER_ADDRESS: Limit = { name: 'guess-address', max: 100, windowMs: 2 * MINUTE };

/**
 * Slows password guessing; only wrong guesses count. An account under attack allows each address one wrong
 * guess a minute rather than none, so that strangers cannot lock its owner out.
 */
export async function guardGuess(
  throttle: Throttle,
  { email, address }: { email: string; address: string },
  guess: () => Promise<boolean>,
): Promise<boolean> {
  const underAttack = (await throttle.add([PER_ACCOUNT, email], 0)).count >= PER_ACCOUNT.max;
  const charges: Charge[] = [
    [underAttack ? { ...PER_ACCOUNT_AND_ADDRESS, max: 1 } : PER_ACCOUNT_AND_ADDRESS, `${email} ${address}`],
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
