import { deleteRowsOf, friendIdsOf } from '../../people';
import type { MatchListener } from '../../matches';
import type { Core } from '../../platform/core';
import { expired } from '../../storage/sweep';
import type { Feature } from '../../platform/feature';
import { Leaderboard, recountLeaderboard } from './leaderboard';
import { scoreMatch } from './scoring';

export function rewardsFeature(core: Core): Feature & MatchListener {
  const leaderboard = new Leaderboard(core);
  return {
    calls(api) {
      api('GET /users/leaderboard', ({ query, identity }) => leaderboard.top(identity?.userId, query.period));
      api('GET /users/leaderboard/friends', async ({ query, identity: { userId } }) =>
        leaderboard.top(userId, query.period, [userId, ...(await friendIdsOf(core.db.read, userId))]),
      );
      api('GET /users/leaderboard/me', ({ query, identity }) =>
        leaderboard.rankOf(identity.userId, query.period),
      );
    },
    start: () => leaderboard.followCalendar(),
    onMatchEnded: (tx, match) => scoreMatch(tx, core.calendar, match),
    async onGuestConfirmed(tx, { id, isSuspended }) {
      if (!isSuspended) await recountLeaderboard(tx.sql, core.calendar, core.now(), id);
    },
    onClassChanged: (tx, userId) => recountLeaderboard(tx.sql, core.calendar, core.now(), userId),
    sweeps: [expired('standings', ['user_id', 'period'], 'ends_at')],
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'standings', 'badges'),
    async eraseHistory({ sql }, userId, limit) {
      const some = sql.selectFrom('results').select('id').where('user_id', '=', userId).limit(limit);
      return Number(
        (await sql.deleteFrom('results').where('id', 'in', some).executeTakeFirst()).numDeletedRows,
      );
    },
  };
}
