import { badgeProgress } from '../../protocol/badges';
import type { Profile } from '../../protocol/http';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import type { Sql } from '../platform/db/database';
import type { Api } from '../platform/http/api';
import { allRatingsOf } from '../ratings/ratings';
import { badgesOf } from '../rewards/badges';
import { readTally } from '../users/tally';
import { ownView, userById } from '../users/users';

export async function profileOf(sql: Sql, userId: string, now: number): Promise<Profile> {
  const user = await userById(sql, userId);
  const tally = readTally(user.tally);
  const badges = await badgesOf(sql, userId);
  return {
    ...ownView(user),
    createdAt: isoTime(user.created_at),
    ratings: await allRatingsOf(sql, userId, now),
    results: tally.results,
    badges,
    badgeProgress: badgeProgress(tally).filter(({ type }) => !badges.some((badge) => badge.type === type)),
  };
}

export function profileRoutes(api: Api, { db, now }: Core): void {
  api('GET /users/profile', ({ identity }) => profileOf(db.read, identity.userId, now()));

  api('PUT /users/profile', ({ identity: { userId }, body }) =>
    db.transaction(async ({ sql }) => {
      await sql
        .updateTable('users')
        .set({ first_name: body.firstName, last_name: body.lastName })
        .where('id', '=', userId)
        .execute();
      return profileOf(sql, userId, now());
    }),
  );

  api('PUT /users/language', async ({ identity, body: { language } }) => {
    await db.transaction(({ sql }) =>
      sql.updateTable('users').set({ language }).where('id', '=', identity.userId).execute(),
    );
    return { success: true };
  });
}
