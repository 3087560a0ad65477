// The server loads this file first. On SIGUSR2 it prints the longest stall of its main thread since the last one.
import { openSync, readSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const schedule = openSync('/proc/thread-self/schedstat', 'r');
  const line = Buffer.alloc(64);

  /** This clock stops while the thread waits for a core, which is the machine's doing. It runs while it waits for the disk. */
  function ownTime() {
    const waited = line.toString('latin1', 0, readSync(schedule, line, 0, line.length, 0)).split(' ')[1];
    return performance.now() - Number(waited) / 1e6;
  }

  let [last, longest] = [ownTime(), 0];
  function tick() {
    const now = ownTime();
    [last, longest] = [now, Math.max(longest, now - last)];
  }
  setInterval(tick, 1).unref();
  process.on('SIGUSR2', () => {
    tick();
    process.stderr.write(`stall=${longest}\n`);
    longest = 0;
  });
}
