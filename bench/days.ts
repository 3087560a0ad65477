// What 100,000 open games over days cost a server, with their users, beside a database that has neither.
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { LIMITS } from '../src/protocol/constants';
import { readSettings } from '../src/server/platform/settings';
import type { Database } from '../src/server/storage/database';
import { openDatabase } from '../src/server/storage/open';
import { http } from '../src/server/testing/client';
import type * as Seeder from '../src/server/testing/open-games';
import { startProcess } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { withBundled } from './bundled';
import { dorak } from './contenders';
import { DATABASES, withNewDatabase } from './databases';
import { applyLoad } from './load';
import { PACED } from './moves';
import { footprint, median, mediansOf, percentile, round, timed } from './statistics';
import type { Row } from './statistics';

const OPEN_GAMES = 100_000;
const PLAYERS = 40_000;
const LISTS = 200;
const LIVE_PLAYERS = 2 * PACED.games;

type Env = Record<string, string>;

function addOpenGames(db: Database, count: number): Promise<void> {
  return withBundled('/src/server/testing/open-games.ts', async (seeder: typeof Seeder) => {
    const now = Date.now();
    const players = await seeder.seedPlayers(db, PLAYERS, now);
    await seeder.seedOpenGames(db, { count, players, busiest: `player${LIVE_PLAYERS}`, now });
  });
}

/** Returns the tokens of the live players, and last of all that of the player whose list is read. */
async function seed(env: Env, count: number): Promise<string[]> {
  const tokens = await seedAccounts(env, LIVE_PLAYERS + 1);
  const db = await openDatabase(readSettings(env), 'exclusive');
  if (count > 0) await addOpenGames(db, count);
  // PostgreSQL would have done both by itself long before a real table grew this large.
  if (env.DATABASE_URL)
    for (const chore of [sql`vacuum analyze`, sql`checkpoint`]) await chore.execute(db.read);
  await db.close();
  return tokens;
}

/** A start lasts until the first answer, so that it includes whatever the jobs do first. */
async function timedStart(env: Env) {
  const began = performance.now();
  const site = await startProcess(env);
  await http(site.origin, 'GET /health');
  return { site, ms: Math.round(performance.now() - began) };
}

async function timeLists(origin: string, token: string, expected: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < LISTS) {
    const { body } = await timed(times, () => http(origin, 'GET /games/open', { token }));
    if (body.games.length + body.searches.length !== expected) throw new Error('The list is not complete');
  }
  return times;
}

async function measure(env: Env, tokens: string[], listed: number): Promise<Row> {
  const { site, ms } = await timedStart(env);
  await sleep(1000);
  const idle = footprint(site.child.pid!);
  const sockets = await connectAll(site.origin, tokens.slice(0, LIVE_PLAYERS));
  const { latencies, serverMicrosPerMove } = await applyLoad(dorak(site, sockets), PACED);
  const loaded = footprint(site.child.pid!);
  const lists = await timeLists(site.origin, tokens.at(-1)!, listed);
  await site.stop('SIGKILL');
  const afterKill = await timedStart(env);
  await afterKill.site.stop();
  return {
    'p50 ms': round(median(latencies), 2),
    'p99 ms': round(percentile(latencies, 0.99), 2),
    'CPU µs/move': Math.round(serverMicrosPerMove),
    'start ms': ms,
    'after kill ms': afterKill.ms,
    'idle MB': idle.MB,
    'loaded MB': loaded.MB,
    'list p50 ms': round(median(lists)),
    'list p99 ms': round(percentile(lists, 0.99)),
    'load average': round(loadavg()[0]!),
  };
}

export default async function days(runs = '7'): Promise<void> {
  for (const name of DATABASES)
    await withNewDatabase(name, (bare) =>
      withNewDatabase(name, async (full) => {
        const [bareTokens, fullTokens] = [await seed(bare, 0), await seed(full, OPEN_GAMES)];
        const listed = LIMITS.gamesOverDays + LIMITS.searchesOverDays;
        console.table(
          await mediansOf(Number(runs), {
            [`${name}, without`]: () => measure(bare, bareTokens, 0),
            [`${name}, with`]: () => measure(full, fullTokens, listed),
          }),
        );
      }),
    );
}
