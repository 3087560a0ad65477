import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Database, Sql } from './database';
import type { Tables } from './tables';

/** This lists every table, each after the tables that it refers to. */
export const TABLES = [
  'facts',
  'users',
  'credentials',
  'passkeys',
  'passkey_challenges',
  'recovery_codes',
  'groups',
  'group_members',
  'group_removals',
  'pupil_cards',
  'logins',
  'access_tokens',
  'link_tokens',
  'receipts',
  'outbox',
  'push_subscriptions',
  'push_mutes',
  'push_outbox',
  'daily_mails',
  'matches',
  'match_players',
  'seats',
  'leases',
  'presence',
  'outages',
  'results',
  'standings',
  'badges',
  'notifications',
  'ratings',
  'relations',
  'rematch_offers',
  'reviews',
  'daily_puzzles',
  'puzzle_attempts',
  'puzzle_solvers',
  'puzzle_ratings',
  'puzzle_runs',
  'shared_puzzles',
  'daily_grids',
  'grid_records',
  'streaks',
  'puzzle_packs',
  'tournaments',
  'tournament_players',
  'tournament_games',
  'kept_names',
  'reports',
  'moderation_log',
  'name_rules',
  'second_factors',
  'mistakes',
  'lessons_done',
] as const satisfies (keyof Tables)[];

const NUMBERED_TABLES = ['results', 'notifications', 'reports', 'moderation_log'];
const PAGE = 500;

type Row = Record<string, unknown>;

/** Reads a table a page at a time, so that its size does not matter. It must run inside a transaction. */
async function* pagesOf(dialect: Database['dialect'], trx: Sql, name: string): AsyncGenerator<Row[]> {
  const table = sql.table(name);
  if (dialect === 'postgres') await sql`declare scan cursor for select * from ${table}`.execute(trx);
  let after: unknown = 0;
  while (true) {
    const next =
      dialect === 'postgres'
        ? sql<Row>`fetch ${sql.lit(PAGE)} from scan`
        : sql<Row>`select rowid as position, * from ${table} where rowid > ${after} order by rowid limit ${PAGE}`;
    const { rows } = await next.execute(trx);
    if (rows.length === 0) break;
    after = rows.at(-1)?.position;
    for (const row of rows) delete row.position;
    yield rows;
  }
  if (dialect === 'postgres') await sql`close scan`.execute(trx);
}

/** SQLite stores a NUL in text, which earlier releases let in, but PostgreSQL cannot. It becomes the sign for an unknown character. */
function replaceNuls(page: Row[]): void {
  for (const row of page)
    for (const [column, value] of Object.entries(row))
      if (typeof value === 'string') row[column] = value.replaceAll('\0', '\uFFFD');
}

/** These are PostgreSQL's classes of error for a value that it cannot hold or index. */
const REFUSED_VALUE = /^(22|23|54)/;

async function insertPage(target: Sql, table: keyof Tables, page: Row[]): Promise<void> {
  try {
    await target.insertInto(table).values(page).execute();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (!REFUSED_VALUE.test(code)) throw error;
    throw new OperatorError(`A row of the table ${table} was refused, so nothing was changed: ${message}.`);
  }
}

/** PostgreSQL does not advance a sequence when ids are inserted explicitly, so new rows would collide with the copied ones. */
async function advanceSequences(target: Sql): Promise<void> {
  for (const table of NUMBERED_TABLES) {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), coalesce(max(id), 0) + 1, false)
      from ${sql.table(table)}`.execute(target);
  }
}

/** A fingerprint is a count of rows and a sum of their hashes, so it does not depend on their order. */
class Fingerprint {
  rows = 0;
  sum = 0n;

  add(page: Row[]): void {
    for (const row of page) {
      const text = JSON.stringify(row, Object.keys(row).sort());
      this.sum += createHash('sha256').update(text).digest().readBigUInt64BE();
    }
    this.rows += page.length;
  }
}

/**
 * Replaces everything in `to` with a snapshot of `from`, which may be in use. Every table is read back and compared
 * before the commit, so a failure of any kind leaves `to` as it was. Returns the number of rows copied, by table.
 */
export function copyDatabase(from: Database, to: Database): Promise<Record<string, number>> {
  let snapshot = from.read.transaction();
  if (from.dialect === 'postgres') snapshot = snapshot.setIsolationLevel('repeatable read');
  return snapshot.execute((source) =>
    to.transaction(async ({ sql: target }) => {
      if (to.dialect === 'postgres')
        await sql`truncate ${sql.join(TABLES.map((name) => sql.table(name)))}`.execute(target);
      else for (const table of TABLES.toReversed()) await target.deleteFrom(table).execute();

      const counts: Record<string, number> = {};
      for (const table of TABLES) {
        const [read, written] = [new Fingerprint(), new Fingerprint()];
        for await (const page of pagesOf(from.dialect, source, table)) {
          if (to.dialect === 'postgres') replaceNuls(page);
          read.add(page);
          await insertPage(target, table, page);
        }
        for await (const page of pagesOf(to.dialect, target, table)) written.add(page);
        if (read.rows !== written.rows || read.sum !== written.sum) {
          throw new OperatorError(
            `The copy of the table ${table} differs from its source, so nothing was changed.`,
          );
        }
        counts[table] = read.rows;
      }

      // A copy may run beside its source on the same Redis, so the site's id is removed and the copy makes a new
      // one. The record of backups goes too, so that a copy never takes its source's backups for its own.
      const name = await target
        .deleteFrom('facts')
        .where('name', 'in', ['site', 'backups'])
        .executeTakeFirst();
      counts.facts! -= Number(name.numDeletedRows);

      if (to.dialect === 'postgres') await advanceSequences(target);
      return counts;
    }),
  );
}
