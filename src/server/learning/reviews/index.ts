import { games } from '../../../games';
import { positionsOf } from '../../../games/moves';
import { MINUTE } from '../../../protocol/constants';
import { explained, lessonOf } from '../../../review/lesson';
import { withoutAdviceFor } from '../../../review/withhold';
import type { ComputerGames } from '../../seating';
import { finishedMatch } from '../../results';
import { positionsInPlay } from '../../matches';
import type { Matches } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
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
        if ('progress' in review) {
          const { progress, positions } = review;
          const found = review.found.map((move) => explained(game, positions[move.ply], move));
          void reply.code(202);
          return { progress, found: withoutAdviceFor(isInPlay, game, positions, found), isEstimate };
        }
        await matches.lookUps.beforeReplaying({ address }, match);
        const { moves, summary } = lessonOf(game, match, review.moves);
        const positions = positionsOf(game, match.start, match.moves);
        return { moves: withoutAdviceFor(isInPlay, game, positions, moves), summary, isEstimate };
      });
    },
  };
}
