import { sql } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Database, Sql } from './database';
import { format1 } from './migrations/001-first-tables';
import { format2 } from './migrations/002-credentials';
import { format3 } from './migrations/003-guests-and-nicknames';
import { format4 } from './migrations/004-daily-grids';
import { format5 } from './migrations/005-tournaments';
import { format6 } from './migrations/006-moderation';
import { format7 } from './migrations/007-mistakes';
import { format8 } from './migrations/008-tournament-names';
import { format9 } from './migrations/009-match-players';
import { format10 } from './migrations/010-one-shape';
import { format11 } from './migrations/011-one-streak';
import { format12 } from './migrations/012-games-over-days';
import { format13 } from './migrations/013-push';
import { format14 } from './migrations/014-groups';
import { format15 } from './migrations/015-passkeys';
import { format16 } from './migrations/016-puzzle-ratings';

/** Append only: a released migration never changes. The format version is the number that have run. */
export const MIGRATIONS = [
  format1,
  format2,
  format3,
  format4,
  format5,
  format6,
  format7,
  format8,
  format9,
  format10,
  format11,
  format12,
  format13,
  format14,
  format15,
  format16,
];

const FORMAT_VERSION = MIGRATIONS.length;
/** A file in an earlier format may hold deleted accounts anywhere in its free space. */
const FIRST_TO_SCRUB = 8;

async function formatOf(trx: Sql): Promise<number> {
  const stored = await trx
    .selectFrom('facts')
    .select('value')
    .where('name', '=', 'format')
    .executeTakeFirst();
  const version = Number(stored?.value ?? 0);
  if (version > FORMAT_VERSION) {
    throw new OperatorError(
      `The database is in format ${version}, from a newer Dorak. Upgrade before using it.`,
    );
  }
  return version;
}

/** For commands that may run beside a server of another release, and so must not migrate under it. */
export async function expectCurrentFormat(db: Database): Promise<void> {
  const version = await formatOf(db.read).catch((error: NodeJS.ErrnoException) => {
    if (error.code === '42P01' || error.message.startsWith('no such table')) return 0;
    throw error;
  });
  if (version === 0) throw new OperatorError('The database is empty. Check DATA_DIR and DATABASE_URL.');
  if (version < FORMAT_VERSION)
    throw new OperatorError(`The database is in format ${version}. Use the release that serves it.`);
}

/** One transaction under one lock: a failure changes nothing, and servers that start together take turns. */
export async function migrate(db: Database): Promise<void> {
  let version = 0;
  await db.changeSchema(async (tx) => {
    tx.lock('migrations');
    await sql`create table if not exists facts (name text primary key, value text not null)`.execute(tx.sql);
    version = await formatOf(tx.sql);
    for (const statement of MIGRATIONS.slice(version).flatMap((migration) => migration(db.dialect))) {
      await sql.raw(statement).execute(tx.sql);
    }
    const value = String(FORMAT_VERSION);
    await tx.sql
      .insertInto('facts')
      .values({ name: 'format', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  });
  if (version > 0 && version < FIRST_TO_SCRUB) await db.scrub('all');
}
