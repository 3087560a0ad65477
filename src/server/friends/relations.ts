// A row says what one user wants of another. Two `friend` rows make a friendship, and one is a request.
import type { Relation as ShownRelation } from '../../protocol/http';
import type { Sql } from '../platform/db/database';
import type { Tables } from '../platform/db/tables';

export type RelationKind = Tables['relations']['kind'];

export interface Relation {
  mine: RelationKind | undefined;
  theirs: RelationKind | undefined;
}

export async function relationBetween(sql: Sql, userId: string, otherId: string): Promise<Relation> {
  const both = [userId, otherId];
  const rows = await sql
    .selectFrom('relations')
    .selectAll()
    .where('user_id', 'in', both)
    .where('other_id', 'in', both)
    .execute();
  const from = (id: string): RelationKind | undefined => rows.find((row) => row.user_id === id)?.kind;
  return { mine: from(userId), theirs: from(otherId) };
}

export const areFriends = ({ mine, theirs }: Relation): boolean => mine === 'friend' && theirs === 'friend';

export const isBlocked = ({ mine, theirs }: Relation): boolean => mine === 'block' || theirs === 'block';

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
