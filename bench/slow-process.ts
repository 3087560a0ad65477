// Chromium's own throttle slows only a page's main thread. This slows every thread of a process, by letting the process
// run for two milliseconds at a time and stopping it in between. It needs POSIX signals.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const RUN_MS = 2;

// A thread of its own keeps the rhythm, whatever the benchmark is doing. A run that overshoots earns a longer stop.
const PACEMAKER = `
  const { pids, runMs, factor, done } = require('node:worker_threads').workerData;
  const signalAll = (signal) => pids.forEach((pid) => { try { process.kill(pid, signal); } catch {} });
  for (let ranMs = runMs; !Atomics.load(done, 0); ) {
    signalAll('SIGSTOP');
    Atomics.wait(done, 0, 0, ranMs * (factor - 1));
    const start = performance.now();
    signalAll('SIGCONT');
    Atomics.wait(done, 0, 0, runMs);
    ranMs = performance.now() - start;
  }
`;

export async function slowed<T>(pids: number[], factor: number, work: () => Promise<T>): Promise<T> {
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { pids, done, runMs: RUN_MS, factor };
  const exited = once(new Worker(PACEMAKER, { eval: true, workerData, execArgv: [] }), 'exit');
  try {
    return await work();
  } finally {
    Atomics.store(done, 0, 1);
    await exited;
  }
}
