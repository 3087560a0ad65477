import { setImmediate as nextTurn } from 'node:timers/promises';
import { games } from '../../../games';
import { MINUTE } from '../../../protocol/constants';
import type { JudgedMove } from '../../../protocol/http';
import { summaryOf } from '../../../review/lesson';
import { withoutAdviceFor } from '../../../review/withhold';
import type { ComputerGames } from '../../seating';
import { finishedMatch } from '../../results';
import { positionsInPlay } from '../../matches';
import type { Matches } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { mapInSlices } from '../../platform/slices';
import type { Limit } from '../../platform/throttle';
import { explainAll } from './explain';
import type { Reviews } from './reviews';

const NEW_REVIEWS: Limit = { name: 'review', max: 30, windowMs: MINUTE };

export function reviewsFeature(
  core: Core,
  matches: Matches,
  computer: ComputerGames,
  reviews: Reviews,
): Feature {
  return {
    calls(api) {
      api('GET /games/:roomId/review', async ({ identity: { userId }, address, params, query, reply }) => {
        const match = await finishedMatch(matches, { userId, address }, params.roomId);
        const game = games[match.gameType];
        if (!game.review) throw new HttpError('NO_REVIEW');
        await computer.refuseIfPlayingOnline(userId);
        await computer.noteHelp(userId, match.gameType, query.unlessScoring);
        const review = await reviews.of(match, userId, () => core.throttle.take([NEW_REVIEWS, userId]));
        const isEstimate = game.review !== 'exact' || undefined;
        if ('progress' in review && review.found.length === 0) {
          void reply.code(202);
          return { progress: review.progress, isEstimate };
        }

        const isInPlay = await positionsInPlay(core.db, { userId, gameType: match.gameType });
        async function shown(judged: JudgedMove[], known?: readonly unknown[]) {
          const { positions, moves } = await explainAll(match, judged, known);
          const safe = await mapInSlices(moves, (move) =>
            withoutAdviceFor(isInPlay, game, positions, [move]),
          );
          return { positions, moves, safe: safe.flat() };
        }
        if ('progress' in review) {
          const { progress, found, positions } = review;
          void reply.code(202);
          return { progress, found: (await shown(found, positions)).safe, isEstimate };
        }
        await matches.lookUps.beforeReplaying({ address }, match);
        const { positions, moves, safe } = await shown(review.moves);
        const summary = summaryOf(game, match, positions, moves);
        // Writing a long review out takes a turn's share by itself.
        await nextTurn();
        return { moves: safe, summary, isEstimate };
      });
    },
  };
}
