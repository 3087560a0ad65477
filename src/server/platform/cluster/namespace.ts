import type { Database } from '../../storage/database';
import { newId } from '../ids';

/**
 * What this site's keys and channels in Redis begin with. Servers are one site if they share a database, so the
 * name is kept there. Redis's own database numbers do not separate channels, so the number is part of it too.
 */
export async function namespaceOf(db: Database, redisNumber: number): Promise<string> {
  const { value } = await db.transaction(({ sql }) =>
    sql
      .insertInto('facts')
      .values({ name: 'site', value: newId() })
      // An update that changes nothing returns the name that another server chose first.
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'site' }))
      .returning('value')
      .executeTakeFirstOrThrow(),
  );
  return `dorak:${value}:${redisNumber}:`;
}
