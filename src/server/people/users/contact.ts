// This file decides who may meet whom, and how much of a person's name someone may see. Blocks and suspensions take
// effect only here. The rule that keeps pupils from strangers is in pupils.ts.
import type { Language } from '../../../protocol/constants';
import type { Runner, Sql } from '../../storage/database';
import { statement } from '../../storage/statement';
import { isApartFrom } from './pupils';

const readObstacles = statement((sql, { userId, otherId }: { userId: string; otherId: string }) => {
  const both = [userId, otherId];
  return sql
    .selectFrom('relations')
    .select('user_id as id')
    .where('user_id', 'in', both)
    .where('other_id', 'in', both)
    .where('kind', '=', 'block')
    .unionAll(sql.selectFrom('users').select('id').where('id', 'in', both).where('banned_at', 'is not', null))
    .unionAll(sql.selectFrom('users').select('id').where('id', '=', otherId).where(isApartFrom(userId)));
});

/**
 * Two users may be seated together, and may reach each other, unless one has blocked the other, is suspended, or is a
 * pupil of a class that the other is not in.
 */
export const mayMeet = async (runner: Runner, userId: string, otherId: string): Promise<boolean> =>
  (await runner.run(readObstacles, { userId, otherId })).length === 0;

/** This maps a user to everyone whom they have blocked or been blocked by. A user with no blocks is left out. */
export type Blocks = ReadonlyMap<string, ReadonlySet<string>>;

export const areBlocked = (blocks: Blocks, userId: string, otherId: string): boolean =>
  blocks.get(userId)?.has(otherId) ?? false;

/**
 * Reads every block that involves these users in one query, for pairing many of them. Suspensions are not read,
 * because a suspended user is never waiting to be paired.
 */
export async function blocksAround(sql: Sql, userIds: string[]): Promise<Blocks> {
  const blocks = new Map<string, Set<string>>();
  if (userIds.length === 0) return blocks;
  const all = sql.selectFrom('relations').select(['user_id', 'other_id']).where('kind', '=', 'block');
  const rows = await all
    .where('user_id', 'in', userIds)
    .unionAll(all.where('other_id', 'in', userIds))
    .execute();
  for (const { user_id, other_id } of rows) {
    blocks.set(user_id, (blocks.get(user_id) ?? new Set<string>()).add(other_id));
    blocks.set(other_id, (blocks.get(other_id) ?? new Set<string>()).add(user_id));
  }
  return blocks;
}

/**
 * A viewer is whoever is looking at a person. A `Blocker` is used where the two can still come across each
 * other: in tournaments, in groups, and among a game's watchers.
 */
export type Viewer = 'anyone' | 'admin' | Blocker;

export interface Blocker {
  language: Language;
  blocked: ReadonlySet<string>;
}

/** A `publicName` is a nickname, or a first name and an initial. A `neutralName` is just "Player". */
export type Visibility = 'wholeName' | 'publicName' | 'neutralName' | 'nothing';

export function maySee(viewer: Viewer, person: { id: string; banned_at: number | null }): Visibility {
  if (viewer === 'admin') return 'wholeName';
  if (person.banned_at !== null) return 'nothing';
  return viewer !== 'anyone' && viewer.blocked.has(person.id) ? 'neutralName' : 'publicName';
}

async function readBlockers(
  sql: Sql,
  side: 'user_id' | 'other_id',
  userIds: string[],
  onlyId?: string,
): Promise<Map<string, Blocker>> {
  const blockers = new Map<string, Blocker & { blocked: Set<string> }>();
  if (userIds.length === 0) return blockers;
  const rows = await sql
    .selectFrom('relations')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'other_id', 'language'])
    .where(side, 'in', userIds)
    .$if(onlyId !== undefined, (query) => query.where('user_id', '=', onlyId!))
    .where('kind', '=', 'block')
    .execute();
  for (const { user_id, other_id, language } of rows) {
    if (!blockers.has(user_id)) blockers.set(user_id, { language, blocked: new Set() });
    blockers.get(user_id)!.blocked.add(other_id);
  }
  return blockers;
}

/** Returns those of these users who have blocked anyone, by id. */
export const blockersAmong = (sql: Sql, userIds: string[]): Promise<Map<string, Blocker>> =>
  readBlockers(sql, 'user_id', userIds);

/**
 * Returns everyone who has blocked any of these users, by id, with only those blocks. They may be many, so give
 * `onlyId` to ask about one.
 */
export const blockersOf = (sql: Sql, userIds: string[], onlyId?: string): Promise<Map<string, Blocker>> =>
  readBlockers(sql, 'other_id', userIds, onlyId);

const readBlocker = statement((sql, { userId, otherId }: { userId: string; otherId: string }) =>
  sql
    .selectFrom('relations')
    .innerJoin('users', 'users.id', 'user_id')
    .select('language')
    .where('user_id', '=', userId)
    .where('other_id', '=', otherId)
    .where('kind', '=', 'block'),
);

/**
 * If this user has blocked the other, returns the language in which to show them a neutral name. Otherwise it
 * returns null.
 */
export const languageOfBlocker = async (
  runner: Runner,
  userId: string,
  otherId: string,
): Promise<Language | null> => (await runner.run(readBlocker, { userId, otherId }))[0]?.language ?? null;
