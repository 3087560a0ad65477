import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SCHEDULES, retry } from './retry';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** Returns the result, and the moment of each try on the fake clock. */
async function run(schedule, answerAt, isStillWanted) {
  const moments = [];
  const attempt = async (tryNumber) => {
    moments.push(Date.now());
    return answerAt(tryNumber);
  };
  const [result] = await Promise.all([retry(schedule, attempt, isStillWanted), vi.runAllTimersAsync()]);
  return { result, moments };
}

test('an unanswered change is sent again after 1, 2, 4 and 8 seconds, and then given up', async () => {
  expect(await run(SCHEDULES.change, () => undefined)).toEqual({
    result: undefined,
    moments: [0, 1000, 3000, 7000, 15_000],
  });
});

test('the first answer ends the tries, even if it is null', async () => {
  expect(await run(SCHEDULES.socket, (tryNumber) => (tryNumber === 2 ? null : undefined))).toEqual({
    result: null,
    moments: [0, 250, 500],
  });
});

test('nothing more is sent once it is no longer wanted', async () => {
  const isStillWanted = () => Date.now() < 2000;
  expect((await run(SCHEDULES.change, () => undefined, isStillWanted)).moments).toEqual([0, 1000]);
});

test('an error is passed on, and not tried again', async () => {
  const attempt = vi.fn().mockRejectedValue(new Error('refused'));
  await expect(retry(SCHEDULES.read, attempt)).rejects.toThrow('refused');
  expect(attempt).toHaveBeenCalledOnce();
});
