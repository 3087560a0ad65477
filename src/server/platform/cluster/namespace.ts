import type { Database } from '../../storage/database';
import { newId } from '../ids';

/**
 * Returns the prefix of this site's keys and channels in Redis. Servers belong to one site if they share a
 * database, so the site's id is stored there. Redis's own database numbers do not separate channels, so the prefix
 * includes the number too.
 */
export async function namespaceOf(db: Database, redisNumber: number): Promise<string> {
  const { value } = await db.transaction(({ sql }) =>
    sql
      .insertInto('facts')
      .values({ name: 'site', value: newId() })
      // This update changes nothing, but it makes the query return the id that another server stored first.
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'site' }))
      .returning('value')
      .executeTakeFirstOrThrow(),
  );
  return `dorak:${value}:${redisNumber}:`;
}
