import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first truthy result. The limit only keeps a broken test from hanging. */
export async function until<T>(check: () => T | Promise<T>, limitMs = 15_000): Promise<NonNullable<T>> {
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
