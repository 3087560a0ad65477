// Reads against a large ledger, while games go on. Every result is from today, which is the worst case for ranks.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { openDatabase } from '../src/server/storage/open';
import { readSettings } from '../src/server/platform/settings';
import { http } from '../src/server/testing/client';
import { startProcess } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { dorak } from './contenders';
import { DATABASES, withNewDatabase } from './databases';
import { applyLoad } from './load';
import { percentile, round } from './statistics';

const PLAN = { games: 100, movesPerSecond: 500, warmUpMs: 1500, measureMs: 6000 };
const READERS = 1000;
const ROUTES = {
  top: 'GET /users/leaderboard',
  rank: 'GET /users/leaderboard/me',
  profile: 'GET /users/profile',
};

/** Ten results a player, all wins. As on a real site, a few players have many and most have few. */
async function seedResults(env: Record<string, string>, players: number): Promise<void> {
  const db = await openDatabase(readSettings(env), 'alongside');
  const [now, count] = [sql.lit(Date.now()), sql.lit(players)];
  const numbers = sql`with recursive numbers(n) as (select cast(0 as bigint) union all select n + 1 from numbers where n < 10 * ${count} - 1)`;
  const player = sql`'player' || (case when n < ${count} then n else (n * 7919 % ${count}) * (n * 104729 % 1000) / 1000 end)`;
  await db.transaction(async (tx) => {
    await sql`${numbers} insert into matches (id, game_type, kind, status, version, start, moves, terms, timing, created_at)
      select 'match' || n, 'xo', 'computer', 'finished', 1, '[]', '[]', '{}', '{}', ${now} from numbers`.execute(
      tx.sql,
    );
    await sql`${numbers} insert into results (match_id, user_id, game_type, kind, result, points, finished_at)
      select 'match' || n, ${player}, 'xo', 'computer', 'win', 1 + 2 * (n % 3), ${now} from numbers`.execute(
      tx.sql,
    );
  });
  await db.close();
}

async function measure(env: Record<string, string>, players: number): Promise<Record<string, number>> {
  const everyone = await seedAccounts(env, players);
  await seedResults(env, players);
  const site = await startProcess(env);
  try {
    if (env.DATABASE_URL) {
      // What autovacuum would have done long before a real table grew this large.
      const db = await openDatabase(readSettings(env), 'alongside');
      await sql`vacuum analyze`.execute(db.read).finally(() => db.close());
    }
    const contender = dorak(site, await connectAll(site.origin, everyone.slice(0, 2 * PLAN.games)));
    const undisturbed = await applyLoad(contender, PLAN);

    const times: Record<string, number[]> = { top: [], rank: [], profile: [] };
    let isOver = false;
    const reading = (async () => {
      for (let reader = 0; !isOver; reader++) {
        for (const [name, route] of Object.entries(ROUTES)) {
          const token = everyone[Math.floor((((reader * 617) % READERS) * players) / READERS)];
          const startedAt = performance.now();
          if ((await http(site.origin, route, { token })).status !== 200) throw new Error(`${route} failed`);
          times[name]!.push(performance.now() - startedAt);
          await sleep(10);
        }
      }
    })();
    const disturbed = await applyLoad(contender, PLAN);
    isOver = true;
    await reading;
    return {
      ...Object.fromEntries(
        Object.entries(times).map(([name, values]) => [`${name} p95 ms`, round(percentile(values, 0.95))]),
      ),
      'move p99, no reads': round(percentile(undisturbed.latencies, 0.99)),
      'move p99, with reads': round(percentile(disturbed.latencies, 0.99)),
      'slowest move': round(percentile(disturbed.latencies, 1)),
    };
  } finally {
    await site.stop();
  }
}

export default async function leaderboard(): Promise<void> {
  const table: Record<string, object> = {};
  for (const name of DATABASES) {
    for (const players of [10_000, 100_000])
      table[`${name}, ${players} players`] = await withNewDatabase(name, (env) => measure(env, players));
  }
  console.table(table);
}
