// Builds a database in an earlier format, for the tests of migrations.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { MIGRATIONS } from '../storage/migrate';
import { emptyDatabase } from './site';

const literal = (value) => (typeof value === 'string' ? `'${value}'` : String(value));
export const insert = (table, row) =>
  `insert into ${table} (${Object.keys(row)}) values (${Object.values(row).map(literal)})`;

export const user = (id, first_name, last_name, more) =>
  insert('users', {
    id,
    first_name,
    last_name,
    language: 'en',
    created_at: 0,
    friend_code: id,
    status: 'member',
    ...more,
  });

export async function storedInFormat(format, database, rows) {
  const env = await emptyDatabase(database);
  const facts = 'create table facts (name text primary key, value text not null)';
  const tables = MIGRATIONS.slice(0, format).flatMap((each) => each(database));
  const script = [facts, ...tables, insert('facts', { name: 'format', value: String(format) }), ...rows].join(
    ';',
  );
  if (database === 'sqlite') {
    new Sqlite(join(env.DATA_DIR, 'dorak.sqlite')).exec(script).close();
  } else {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    await client.query(script);
    await client.end();
  }
  return env;
}
