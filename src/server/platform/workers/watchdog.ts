import { performance } from 'node:perf_hooks';
import { SECOND } from '../../../protocol/constants';

/**
 * A worker has the lowest priority, so on a busy machine it may get no processor time at all. It is given up anyway
 * once this many times its limit has passed on the clock.
 */
const WALL_CLOCK_FACTOR = 12;
const CHECK_EVERY = SECOND / 4;

/**
 * Estimates the processor time of the other threads. This thread's is left out, or a busy server would blame its
 * workers.
 */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 - performance.eventLoopUtilization().active;
}

/** Gives `work` a signal that aborts once this much time has passed, both on the clock and on the processor. */
export async function withWatchdog<T>(
  limitMs: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const overdue = new AbortController();
  const startedAt = performance.now();
  const usedBefore = processorMs();
  const timer = setInterval(() => {
    const passed = performance.now() - startedAt;
    const used = Math.min(passed, processorMs() - usedBefore);
    if (used > limitMs || passed > WALL_CLOCK_FACTOR * limitMs) overdue.abort();
  }, CHECK_EVERY);
  try {
    return await work(overdue.signal);
  } finally {
    clearInterval(timer);
  }
}
