import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { emptyDatabase, startSite } from '../../testing/site';
import { MemoryCounters, Throttle } from '../../platform/throttle';
import { guardGuess } from './guess-guard';

const NEW_PASSWORD = 'Amber-Lantern-57';

test.each([
  { isRight: true, accounts: 150, checked: 150 },
  { isRight: true, accounts: 1, checked: 150 },
  { isRight: false, accounts: 150, checked: 100 },
  { isRight: false, accounts: 1, checked: 5 },
])('of 150 guesses at once from one address: %j', async ({ isRight, accounts, checked }) => {
  const throttle = new Throttle(new MemoryCounters(() => 0));
  const outcomes = await Promise.allSettled(
    Array.from({ length: 150 }, (_, index) =>
      guardGuess(throttle, { email: `${index % accounts}@example.test`, address: '192.0.2.1' }, () =>
        setImmediate(isRight),
      ),
    ),
  );
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(checked);
});

test('a reset link can be checked without using it, and using it lifts the login wait', async () => {
  const site = await startSite(await emptyDatabase('sqlite'), { withMail: true });
  const { email } = await site.user();
  const logIn = async () =>
    (await site.http('POST /auth/login', { body: { email, password: NEW_PASSWORD } })).status;
  for (let guess = 0; guess < 5; guess++) await logIn();
  expect(await logIn()).toBe(429);

  await site.http('POST /auth/request-reset-password', { body: { email } });
  const { token } = await site.mailbox.waitFor(email, 2);
  const check = async () => (await site.http('POST /auth/check-reset-link', { body: { token } })).body;
  expect(await check()).toEqual({ isValid: true });
  await site.http('POST /auth/reset-password', { body: { token, newPassword: NEW_PASSWORD } });
  expect(await check()).toEqual({ isValid: false });
  expect(await logIn()).toBe(200);
});
