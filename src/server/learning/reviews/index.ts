import { games } from '../../../games';
import { MINUTE } from '../../../protocol/constants';
import type { ComputerGames } from '../../seating';
import { finishedMatch } from '../../results';
import { positionsInPlay } from '../../matches';
import type { Matches } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import { lessonOf } from './lesson';
import type { Reviews } from './reviews';
import { withoutAdviceFor } from './withhold';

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
        const accuracy = games[match.gameType].review;
        if (!accuracy) throw new HttpError('NO_REVIEW');
        await computer.refuseIfPlayingOnline(userId);
        await computer.noteHelp(userId, match.gameType, query.unlessScoring);
        const review = await reviews.of(match, userId, () => core.throttle.take([NEW_REVIEWS, userId]));
        const isEstimate = accuracy !== 'exact' || undefined;
        if ('moves' in review) {
          await matches.lookUps.beforeReplaying({ address }, match);
          const isInPlay = await positionsInPlay(core.db, { userId, gameType: match.gameType });
          return { ...withoutAdviceFor(isInPlay, match, lessonOf(match, review.moves)), isEstimate };
        }
        void reply.code(202);
        return { ...review, isEstimate };
      });
    },
  };
}
