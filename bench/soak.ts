// 10,000 players connected to one server for ten minutes, all of them in games, moving every five seconds.
import { readFileSync } from 'node:fs';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { dorak } from './contenders';
import { applyLoad } from './load';
import { percentile, round } from './statistics';

const PLAYERS = 10_000;
const MINUTES = 10;

function megabytes(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const kilobytes = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1];
  return Math.round((Number(kilobytes) * 1024) / 1e6);
}

export default async function soak(): Promise<void> {
  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, PLAYERS);
  const site = await startProcess(env);
  try {
    const sockets = await connectAll(site.origin, tokens);
    const contender = dorak(site, sockets);
    const report = (): void =>
      console.log(
        `  ${sockets.filter(({ isOpen }) => isOpen).length} connected, ${megabytes(contender.pid, 'VmRSS')} MB`,
      );
    report();
    const plan = { games: PLAYERS / 2, movesPerSecond: 1000, warmUpMs: 10_000, measureMs: MINUTES * 60_000 };
    const timer = setInterval(report, 60_000);
    let peak = 0;
    setTimeout(
      () => ((peak = megabytes(contender.pid, 'VmHWM')), clearInterval(timer)),
      plan.warmUpMs + plan.measureMs,
    );
    const { movesPerSecond, latencies, serverMicrosPerMove } = await applyLoad(contender, plan);
    const cpu = Math.round((serverMicrosPerMove * movesPerSecond) / 10_000);
    console.log(
      `Peak ${peak} MB; ${Math.round(movesPerSecond)} moves/s; p99 ${round(percentile(latencies, 0.99))} ms; ${cpu}% of a core`,
    );
  } finally {
    await site.stop();
  }
}
