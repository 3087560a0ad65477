import { badgeProgress } from '../../../protocol/badges';
import type { BadgeProgress, Tally } from '../../../protocol/badges';
import type { Profile } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Sql } from '../../storage/database';

const isReached = ({ current, goal }: BadgeProgress): boolean => current >= goal;

/**
 * Stores the badges that a game's change to the tally earned, and returns those that are new to the player.
 */
export async function grantBadges(
  sql: Sql,
  userId: string,
  before: Tally,
  after: Tally,
  now: number,
): Promise<string[]> {
  const had = badgeProgress(before);
  const due = badgeProgress(after).filter((badge, at) => isReached(badge) && !isReached(had[at]!));
  if (due.length === 0) return [];
  const added = await sql
    .insertInto('badges')
    .values(due.map(({ type }) => ({ user_id: userId, type, achieved_at: now })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('type')
    .execute();
  return added.map(({ type }) => type);
}

export async function badgesOf(sql: Sql, userId: string): Promise<Profile['badges']> {
  const rows = await sql
    .selectFrom('badges')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('achieved_at', 'desc')
    .orderBy('type')
    .execute();
  return rows.map((row) => ({ type: row.type, achievedAt: isoTime(row.achieved_at) }));
}
