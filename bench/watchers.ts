// One game at five moves a second, with nobody watching and then with 500.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { dorak } from './contenders';
import type { Contender } from './contenders';
import type { LightSocket } from './light-socket';
import { applyLoad } from './load';
import { median, percentile, round } from './statistics';

const WATCHERS = 500;
const PLAN = { games: 1, movesPerSecond: 5, warmUpMs: 2000, measureMs: 20_000 };

/** The watchers have a process of their own, so that reading their messages is not timed as the players' delay. */
async function beWatchers(): Promise<void> {
  const [{ origin, tokens }] = (await once(process, 'message')) as [{ origin: string; tokens: string[] }];
  const sockets = await connectAll(origin, tokens);
  let states = 0;
  for (const socket of sockets) socket.onEvent = () => states++;
  process.on('disconnect', () => process.exit());
  process.on(
    'message',
    (roomId: string) =>
      void Promise.all(sockets.map((socket) => socket.ask('watch-room', { roomId }))).then(() =>
        process.send?.(states),
      ),
  );
  process.send?.(0);
}

export default async function watchers(): Promise<void> {
  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, 2 + WATCHERS);
  const site = await startProcess(env);
  const crowd = fork(import.meta.filename, ['--watch-games']);
  try {
    const players: LightSocket[] = await connectAll(site.origin, tokens.slice(0, 2));
    const ask = async (message: object | string): Promise<number> => (
      crowd.send(message),
      (await once(crowd, 'message'))[0] as number
    );
    await ask({ origin: site.origin, tokens: tokens.slice(2) });

    const alone = dorak(site, players);
    let states = 0;
    const watched: Contender = {
      ...alone,
      async open(...args) {
        const table = await alone.open(...args);
        states = await ask((await players[0]!.ask('check-room-status')).roomId);
        return table;
      },
    };
    const table: Record<string, object> = {};
    for (const [name, contender] of Object.entries({
      'no watchers': alone,
      [`${WATCHERS} watchers`]: watched,
    })) {
      const { latencies } = await applyLoad(contender, PLAN);
      table[name] = {
        moves: latencies.length,
        'p50 ms': round(median(latencies), 2),
        'p95 ms': round(percentile(latencies, 0.95), 2),
        'states to watchers': states,
      };
    }
    console.table(table);
  } finally {
    crowd.kill();
    await site.stop();
  }
}

if (process.argv.includes('--watch-games')) await beWatchers();
