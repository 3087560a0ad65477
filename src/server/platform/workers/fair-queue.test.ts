import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue';

/** One task at a time, on a clock that each task moves by its length. */
function queueOfOne() {
  let now = 0;
  const queue = new FairQueue(1, () => now);
  const done = [];
  const ask = (owner, { ms = 10, signal = undefined, timeWeight = 1 } = {}) =>
    queue.run(async () => void (done.push(owner), (now += ms)), { owner, signal }, timeWeight);
  return { queue, done, ask, askMany: (count, ...args) => Array.from({ length: count }, () => ask(...args)) };
}

test('whatever one player has asked for, another waits for one task', async () => {
  const { done, ask, askMany } = queueOfOne();
  await Promise.all([...askMany(60, 'greedy'), ask('other')]);
  expect(done.indexOf('other')).toBe(1);
});

test('time is shared, not turns, and dear work gets less of it without starving', async () => {
  const { done, askMany } = queueOfOne();
  await Promise.all([
    ...askMany(20, 'bot', { ms: 400 }),
    ...askMany(100, 'review', { ms: 40, timeWeight: 2 }),
  ]);
  expect(done.slice(0, 60).filter((owner) => owner === 'review')).toHaveLength(50);
});

test('cancelled work never runs, and a failure does not stop the queue', async () => {
  const { queue, done, ask } = queueOfOne();
  const abandon = new AbortController();
  const asked = [
    queue.run(() => Promise.reject(new Error('Broken')), { owner: 'first' }),
    ask('gone', { signal: abandon.signal }),
    ask('last'),
  ];
  abandon.abort();
  const outcomes = await Promise.allSettled([...asked, ask('late', { signal: abandon.signal })]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled', 'rejected']);
  expect([done, queue.backlog]).toEqual([['last'], 0]);
});

test('a stream of newcomers does not starve someone who has already had a turn', async () => {
  const { done, ask, askMany } = queueOfOne();
  const stream = async (name) => {
    for (let count = 0; count < 100; count++) await ask(`${name} ${count}`);
  };
  await Promise.all([...askMany(50, 'regular'), ...['a', 'b', 'c', 'd'].map(stream)]);
  expect(done.slice(0, 100).filter((owner) => owner === 'regular').length).toBeGreaterThanOrEqual(15);
});
