// 10,000 players connected to one server for ten minutes, shared equally among the games, and all of them playing.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { GAME_TYPES, games } from '../src/games';
import type { GameType } from '../src/games';
import { tableSizeOf } from '../src/games/game';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { CHANGES_ONLY, connectAll, seedAccounts } from './accounts';
import type { LightSocket } from './light-socket';
import { cpuMicros } from './load';
import { playForEver } from './random-table';
import { median, percentile, round } from './statistics';

const PLAYERS = 10_000;
/** With this, the players choose about 1,000 moves a second. The server adds rolls and forced moves. */
const THINKING_MS = 4000;
/** The tables sit down one after another over this time, which is not measured. */
const ARRIVAL_MS = 40_000;

interface Measured {
  latencies: number[];
  sizes: number[];
  endings: number;
}

function megabytes(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const kilobytes = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1];
  return Math.round((Number(kilobytes) * 1024) / 1e6);
}

/** Gives each game the same number of players, at tables of its largest size. */
function tablesOf(sockets: LightSocket[]): { gameType: GameType; seats: LightSocket[] }[] {
  const seated = new Map(GAME_TYPES.map((gameType) => [gameType, 0]));
  const tables = [];
  for (let next = 0; next < sockets.length;) {
    const [gameType, count] = [...seated].reduce((fewest, each) => (each[1] < fewest[1] ? each : fewest));
    const size = Math.max(...(games[gameType].tableSizes ?? [tableSizeOf(games[gameType])]));
    const seats = sockets.slice(next, next + size);
    tables.push({ gameType, seats });
    seated.set(gameType, count + size);
    next += size;
  }
  return tables;
}

const rowOf = ({ latencies, sizes, endings }: Measured): object => ({
  'chosen moves': latencies.length,
  'games ended': endings,
  'p50 ms': round(median(latencies), 1),
  'p99 ms': round(percentile(latencies, 0.99), 1),
  'bytes a move, median': median(sizes),
  mean: Math.round(sizes.reduce((sum, size) => sum + size, 0) / sizes.length),
});

export default async function soak(minutes = '10'): Promise<void> {
  // This process stands for 10,000 separate phones. It seldom collects garbage, as its pauses would count as the server's.
  setFlagsFromString('--heap-growing-percent=1000');
  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, PLAYERS);
  const site = await startProcess(env);
  const pid = site.child.pid!;
  const sockets = await connectAll(site.origin, tokens, CHANGES_ONLY);
  const report = (): void =>
    console.log(
      `  ${sockets.filter(({ isOpen }) => isOpen).length} connected, ${megabytes(pid, 'VmRSS')} MB`,
    );
  report();

  const empty = (): Measured => ({ latencies: [], sizes: [], endings: 0 });
  const measured = new Map<GameType, Measured>();
  const tables = tablesOf(sockets);
  for (const [at, { gameType, seats }] of tables.entries()) {
    const log = {
      arrived: (latency: number) => measured.get(gameType)?.latencies.push(latency),
      heard: (bytes: number) => measured.get(gameType)?.sizes.push(bytes),
      ended: () => measured.has(gameType) && measured.get(gameType)!.endings++,
    };
    setTimeout(() => playForEver(gameType, seats, THINKING_MS, log), (ARRIVAL_MS * at) / tables.length);
  }
  await sleep(ARRIVAL_MS + THINKING_MS);

  for (const gameType of GAME_TYPES) measured.set(gameType, empty());
  const seconds = Number(minutes) * 60;
  const cpuBefore = cpuMicros(pid);
  const reporting = setInterval(report, 60_000);
  await sleep(seconds * 1000);
  clearInterval(reporting);

  const each = [...measured.values()];
  const all = {
    latencies: each.flatMap(({ latencies }) => latencies),
    sizes: each.flatMap(({ sizes }) => sizes),
    endings: each.reduce((sum, { endings }) => sum + endings, 0),
  };
  console.table({
    ...Object.fromEntries([...measured].map(([name, own]) => [name, rowOf(own)])),
    all: rowOf(all),
  });
  const cpu = Math.round((cpuMicros(pid) - cpuBefore) / seconds / 10_000);
  console.log(
    `Peak ${megabytes(pid, 'VmHWM')} MB; ${Math.round(all.latencies.length / seconds)} chosen moves a second; ${cpu}% of a core`,
  );
  await site.stop('SIGKILL');
}
