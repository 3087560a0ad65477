// A fact is one named value about the whole site.
import type { Sql } from './database';

export async function readFact(sql: Sql, name: string): Promise<string | undefined> {
  return (await sql.selectFrom('facts').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeFact(sql: Sql, name: string, value: string): Promise<void> {
  await sql
    .insertInto('facts')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
