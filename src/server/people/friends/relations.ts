// A row says what one user wants of another. Two `friend` rows make a friendship, and one is a request.
import type { Relation as ShownRelation } from '../../../protocol/http';
import type { Runner, Sql } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';

export type RelationKind = Tables['relations']['kind'];

export interface Relation {
  mine: RelationKind | undefined;
  theirs: RelationKind | undefined;
}

const readBetween = statement((sql, { userId, otherId }: { userId: string; otherId: string }) =>
  sql
    .selectFrom('relations')
    .selectAll()
    .where('user_id', 'in', [userId, otherId])
    .where('other_id', 'in', [userId, otherId]),
);

export async function relationBetween(runner: Runner, userId: string, otherId: string): Promise<Relation> {
  const rows = await runner.run(readBetween, { userId, otherId });
  const from = (id: string): RelationKind | undefined => rows.find((row) => row.user_id === id)?.kind;
  return { mine: from(userId), theirs: from(otherId) };
}

export const areFriends = ({ mine, theirs }: Relation): boolean => mine === 'friend' && theirs === 'friend';

export function shownRelation({ mine, theirs }: Relation): ShownRelation {
  if (mine === 'block') return 'blocked';
  if (mine === 'friend') return theirs === 'friend' ? 'friend' : 'sent';
  return theirs === 'friend' ? 'received' : 'none';
}

export async function setRelation(
  sql: Sql,
  userId: string,
  otherId: string,
  kind: RelationKind,
): Promise<void> {
  await sql
    .insertInto('relations')
    .values({ user_id: userId, other_id: otherId, kind })
    .onConflict((conflict) => conflict.columns(['user_id', 'other_id']).doUpdateSet({ kind }))
    .execute();
}

export async function dropRelation(
  sql: Sql,
  userId: string,
  otherId: string,
  kind: RelationKind,
): Promise<void> {
  await sql
    .deleteFrom('relations')
    .where('user_id', '=', userId)
    .where('other_id', '=', otherId)
    .where('kind', '=', kind)
    .execute();
}

export async function friendIdsOf(sql: Sql, userId: string): Promise<string[]> {
  const requests = sql.selectFrom('relations').where('kind', '=', 'friend');
  const rows = await requests
    .select('other_id')
    .where('user_id', '=', userId)
    .where('other_id', 'in', requests.select('user_id').where('other_id', '=', userId))
    .execute();
  return rows.map((row) => row.other_id);
}
