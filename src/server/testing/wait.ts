import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Resolves to the first truthy result. The limit only keeps a broken test from hanging. It is long, because bots and
 * password hashes get little of a processor that other tests keep busy.
 */
export async function until<T>(check: () => T | Promise<T>, limitMs = 60_000): Promise<NonNullable<T>> {
  const startedAt = performance.now();
  for (;;) {
    const value = await check();
    if (value) return value;
    const waited = performance.now() - startedAt;
    if (waited > limitMs) throw new Error(`Never happened: ${check}`);
    // Checks grow rarer, or a slow machine would use up a rate limit that the test's still clock never refills.
    await sleep(Math.max(10, waited / 20));
  }
}
