import { badgeProgress } from '../../protocol/badges';
import type { Profile } from '../../protocol/http';
import { accountById, ownView } from '../auth/accounts';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import type { Feature } from '../platform/feature';
import { allRatingsOf } from '../ratings/ratings';
import { badgesOf } from '../rewards/badges';
import { readTally } from '../users/tally';
import { updateUser } from '../users/users';

export function profileFeature({ db, now }: Core): Feature {
  async function profileOf(userId: string): Promise<Profile> {
    const account = await accountById(db.read, userId);
    const tally = readTally(account.tally);
    const badges = await badgesOf(db.read, userId);
    return {
      ...ownView(account),
      createdAt: isoTime(account.created_at),
      ratings: await allRatingsOf(db, userId, now()),
      results: tally.results,
      badges,
      badgeProgress: badgeProgress(tally).filter(({ type }) => !badges.some((badge) => badge.type === type)),
    };
  }

  return {
    calls(api) {
      api('GET /users/profile', ({ identity }) => profileOf(identity.userId));

      api('PUT /users/profile', async ({ identity: { userId }, body }) => {
        await db.transaction((tx) =>
          updateUser(tx, userId, { first_name: body.firstName, last_name: body.lastName }),
        );
        return profileOf(userId);
      });

      api('PUT /users/language', async ({ identity, body: { language } }) => {
        await db.transaction((tx) => updateUser(tx, identity.userId, { language }));
        return { success: true };
      });
    },
    exportUser: async ({ userId }) => ({ profile: await profileOf(userId) }),
  };
}
