import { GAME_TYPES, games } from '../../../games';
import { ladderOf } from '../../../games/opponents';
import type { Live, Matches } from '../../matches';
import { requireMatch, optionsFor, playerView, seatOf, takeBack, withdrawRematch } from '../../matches';
import { readTally } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { opponentForLevel } from './computer-games';
import type { ComputerGames } from './computer-games';

const LADDERS = Object.fromEntries(GAME_TYPES.map((type) => [type, ladderOf(games[type])]));

export const computerFeature = (
  core: Core,
  { lookUps }: Matches,
  live: Live,
  computer: ComputerGames,
): Feature => ({
  calls(api) {
    api('GET /opponents', () => Promise.resolve(LADDERS));
    api('GET /opponents/wins', async ({ identity }) => {
      const { tally } = await core.db.read
        .selectFrom('users')
        .select('tally')
        .where('id', '=', identity.userId)
        .executeTakeFirstOrThrow();
      return readTally(tally).beaten;
    });
  },

  events: {
    async 'start-computer-game'(caller, { gameType, options, seats, opponent, difficulty, computerStarts }) {
      await computer.refuseIfPlayingOnline(caller.userId);
      const match = await computer.start(caller.userId, {
        gameType,
        options: await optionsFor(core.db.read, caller.userId, { gameType, options, seats }),
        opponent: opponent ?? opponentForLevel(gameType, difficulty),
        seat: computerStarts ? 1 : 0,
      });
      return live.seated(caller, match);
    },

    async 'retry-game'(caller, { roomId, ply, unlessScoring }) {
      await computer.refuseIfPlayingOnline(caller.userId);
      const original = requireMatch(await lookUps.replayable(caller, roomId));
      await lookUps.beforeReplaying(caller, original);
      return live.seated(caller, await computer.retry(caller.userId, original, ply, unlessScoring));
    },

    async 'take-back'(caller, { roomId, ply, unlessScoring }) {
      const { userId } = caller;
      const match = requireMatch(await lookUps.own(caller, roomId));
      await lookUps.beforeReplaying(caller, match);
      await computer.giveHelp(userId, match, unlessScoring, (current) =>
        takeBack(current, seatOf(current, userId), ply),
      );
      return {};
    },

    async 'abandon-computer-game'(caller, { roomId }) {
      await computer.abandonIfOpen(caller.userId, requireMatch(await lookUps.own(caller, roomId)));
      return {};
    },

    async 'resume-computer-game'({ userId }, { gameType, isRetry }) {
      await core.db.transaction((tx) => Promise.resolve(withdrawRematch(core, tx, userId)));
      const match = await computer.latest(userId, gameType, isRetry);
      return { state: match && playerView(core, match, userId) };
    },
  },
});
