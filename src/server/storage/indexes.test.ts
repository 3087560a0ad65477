import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../testing/site';

const UNINDEXED = {
  sqlite: sql`select t.name || '.' || k."from" as name
    from sqlite_schema t, pragma_foreign_key_list(t.name) k
    where t.type = 'table' and not exists (
      select 1 from pragma_index_list(t.name) i, pragma_index_info(i.name) c
      where c.seqno = 0 and c.name = k."from")`,
  postgres: sql`select conname as name from pg_constraint k
    where contype = 'f' and connamespace = current_schema()::regnamespace and not exists (
      select 1 from pg_index where indrelid = k.conrelid and indkey[0] = k.conkey[1])`,
};

onEachDatabase((start, database) => {
  test('every foreign key has an index, so that no deletion scans a table', async () => {
    const { db } = (await start()).app.core;
    expect((await db.transaction((tx) => UNINDEXED[database].execute(tx.sql))).rows).toEqual([]);
  });
});
