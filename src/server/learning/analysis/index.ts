// This feature gives the engines' advice on request: the analysis board, a best line, and a hint.
import { games } from '../../../games';
import { bestLine, bestMove } from '../../../games/advice';
import { findLegalMove, usualStart } from '../../../games/moves';
import { MINUTE } from '../../../protocol/constants';
import type { CallParsed } from '../../../protocol/http';
import type { ComputerGames } from '../../seating';
import type { Matches } from '../../matches';
import { refuseIfInPlay, requireMatch } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { mapInSlices } from '../../platform/slices';
import type { Limit } from '../../platform/throttle';
import { adviserFor } from './advice';
import { Analyses } from './analyses';

/** Even cached analyses are limited, because each request replays its moves in the main thread. */
const QUESTIONS: Limit = { name: 'question', max: 600, windowMs: MINUTE };
const ADVICE: Limit = { name: 'advice', max: 60, windowMs: MINUTE };

type AnalysisRequest = CallParsed<'POST /analysis'>['body'];

async function positionFrom({ gameType, start, moves }: AnalysisRequest): Promise<unknown> {
  const game = games[gameType];
  let position = start === undefined || start === null ? usualStart(game) : game.setUp!(start);
  if (position === null)
    throw new HttpError('VALIDATION_FAILED', [{ field: 'start', key: 'validation.invalid' }]);
  await mapInSlices(moves.entries(), ([ply, wanted]) => {
    const move = findLegalMove(game, position, wanted);
    if (move === undefined)
      throw new HttpError('INVALID_MOVE', [{ field: `moves/${ply}`, key: 'validation.invalid' }]);
    position = game.play(position, move);
  });
  return position;
}

export function analysisFeature(core: Core, { lookUps }: Matches, computer: ComputerGames): Feature {
  const { bots, throttle } = core;
  const analyses = new Analyses(core);

  /**
   * Checks that the player may have help, and returns the position asked about, or null if the game is over
   * there.
   */
  async function positionToAnalyse(userId: string, request: AnalysisRequest, limit: Limit): Promise<unknown> {
    await computer.refuseIfPlayingOnline(userId);
    await throttle.take([limit, userId]);
    const position = await positionFrom(request);
    if (games[request.gameType].outcome(position)) return null;
    await refuseIfInPlay(core.db, { userId, gameType: request.gameType }, position);
    await computer.noteHelp(userId, request.gameType, request.unlessScoring);
    return position;
  }

  return {
    calls(api) {
      api('POST /analysis', async ({ identity: { userId }, body, reply }) => {
        const position = await positionToAnalyse(userId, body, QUESTIONS);
        if (position === null) return { options: [] };
        const analysis = await analyses.of(userId, { gameType: body.gameType, position });
        if (analysis.isWorking) void reply.code(202);
        return analysis;
      });

      api('POST /analysis/permit', async ({ identity: { userId }, body }) => {
        await positionToAnalyse(userId, body, QUESTIONS);
        return { isAllowed: true as const };
      });

      api('POST /analysis/line', async ({ identity: { userId }, body, whenGone }) => {
        const position = await positionToAnalyse(userId, body, ADVICE);
        const requester = { owner: userId, signal: whenGone() };
        const adviser = adviserFor(bots, body.gameType, () => requester);
        return {
          line: position === null ? [] : await bestLine(games[body.gameType], adviser, position),
        };
      });
    },

    events: {
      async hint(caller, { roomId, unlessScoring }) {
        const { userId } = caller;
        await throttle.take([ADVICE, userId]);
        const match = requireMatch(await lookUps.own(caller, roomId));
        await refuseIfInPlay(core.db, { userId, gameType: match.gameType }, match.position);
        const { gameType, position, moves } = await computer.giveHelp(userId, match, unlessScoring);
        const adviser = adviserFor(bots, gameType, () => ({ owner: userId }));
        return { move: await bestMove(games[gameType], adviser, position), ply: moves.length };
      },
    },
  };
}
