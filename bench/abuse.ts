// What bystanders feel while one client does its worst. That client is another process, as it would be another machine.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { sql } from 'kysely';
import { DAY } from '../src/protocol/constants';
import type { Timing } from '../src/server/matches/stored';
import { openDatabase } from '../src/server/storage/open';
import { readSettings } from '../src/server/platform/settings';
import { startProcess } from '../src/server/testing/process';
import { ABUSES } from './abuses';
import { connectAll, seedAccounts } from './accounts';
import { dorak } from './contenders';
import { DATABASES, withNewDatabase } from './databases';
import { applyLoad } from './load';
import { mediansOf, percentile, round } from './statistics';

const PLAN = { games: 100, movesPerSecond: 500, warmUpMs: 0, measureMs: 4000 };
const NAMES = Object.keys(ABUSES);
const EXPORTER = 2 * PLAN.games + 2 * NAMES.indexOf('exports 50,000 games');
/** An export reads each game's timing. */
const TIMING: Timing = {
  clock: null,
  turnMs: null,
  turnSince: 0,
  awaySince: [null, null],
  hasMoved: [true, true],
};

const numbers = (count: number): object =>
  sql`with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < ${sql.lit(count - 1)})`;

/** Beside the running server, or it would sweep the sign-ups away as it starts. */
async function seed(env: Record<string, string>): Promise<void> {
  const db = await openDatabase(readSettings(env), 'alongside');
  const [player, then] = [sql.lit(`player${EXPORTER}`), sql.lit(Date.now() - 40 * DAY)];
  const timing = sql.lit(JSON.stringify(TIMING));
  const statements = [
    sql`${numbers(50_000)} insert into matches
      (id, game_type, kind, status, version, start, moves, terms, timing, created_at, finished_at)
      select 'match' || n, 'xo', 'computer', 'finished', 1, '[]', '[0,3,1,4,2]', '{}', ${timing}, ${then}, ${then} + n
      from numbers`,
    sql`${numbers(50_000)} insert into match_players (match_id, seat, user_id, team, place, to_move)
      select 'match' || n, 0, ${player}, 0, 1, 0 from numbers`,
    sql`${numbers(50_000)} insert into results (match_id, user_id, game_type, kind, result, points, finished_at)
      select 'match' || n, ${player}, 'xo', 'computer', 'win', 0, ${then} + n from numbers`,
    sql`${numbers(100)} insert into users (id, status, first_name, last_name, language, created_at, friend_code)
      select 'late' || n, 'unconfirmed', 'Never', 'Back', 'en', ${then}, 'late' || n from numbers`,
  ];
  for (const statement of statements) await db.transaction((tx) => statement.execute(tx.sql));
  if (env.DATABASE_URL) await sql`vacuum analyze`.execute(db.read);
  await db.close();
}

async function measure(env: Record<string, string>): Promise<Record<string, number>> {
  const tokens = await seedAccounts(env, 2 * PLAN.games + 2 * NAMES.length);
  const site = await startProcess({ ...env, CONFIRM_EMAIL: 'off' });
  try {
    await seed(env);
    const contender = dorak(site, await connectAll(site.origin, tokens.splice(0, 2 * PLAN.games)));
    const p99 = async (): Promise<number> =>
      round(percentile((await applyLoad(contender, PLAN)).latencies, 0.99));
    await p99();
    const row: Record<string, number> = { quiet: await p99() };
    for (const name of NAMES) {
      const abuser = fork('bench/abuser.ts');
      setPriority(abuser.pid!, 10);
      await once(abuser, 'message');
      abuser.send([name, site.origin, ...tokens.splice(0, 2)]);
      row[name] = await p99();
      if (abuser.exitCode !== null) throw new Error(`The client that ${name} stopped early`);
      abuser.kill();
    }
    return row;
  } finally {
    await site.stop();
  }
}

export default async function abuse(runs = '5'): Promise<void> {
  const measures = DATABASES.map((name) => [name, () => withNewDatabase(name, measure)]);
  for (const [database, row] of Object.entries(await mediansOf(Number(runs), Object.fromEntries(measures)))) {
    console.log(database);
    console.table(
      Object.entries(row).map(([abuse, p99]) => ({
        abuse,
        'p99 ms': p99,
        '× quiet': round(p99 / row.quiet!),
      })),
    );
  }
}
