// The server gives advice through its pool of workers.
import type { GameType } from '../../../games';
import type { Adviser } from '../../../games/advice';
import type { Bots } from '../../platform/workers/bots';
import type { Requester } from '../../platform/workers/fair-queue';

/** The requester is found anew for each question, since a review outlasts the request that began it. */
export const adviserFor = (bots: Bots, gameType: GameType, requester: () => Requester): Adviser => ({
  solveMoves: (position, horizon) => bots.solveMoves(gameType, position, horizon, requester()),
  tryToSolveMoves: (position, horizon) => bots.tryToWeigh(gameType, position, horizon, requester()),
  estimate: (position, isQuick) => bots.estimate(gameType, position, requester(), isQuick),
  survey: (positions, nodes) => bots.survey(gameType, positions, nodes, requester()),
  compare: (position, move, isQuick) => bots.compare(gameType, position, move, requester(), isQuick),
  luck: (position, roll) => bots.luck(gameType, position, roll, requester()),
});
