import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first truthy result. The limit only keeps a broken test from hanging. */
export async function until<T>(check: () => T | Promise<T>, limitMs = 15_000): Promise<NonNullable<T>> {
  const giveUpAt = performance.now() + limitMs;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (performance.now() > giveUpAt) throw new Error(`Never happened: ${check}`);
    await sleep(10);
  }
}
