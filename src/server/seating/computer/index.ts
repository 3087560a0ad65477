import type { Live, Matches } from '../../matches';
import { requireMatch, optionsFor, playerView, seatOf, takeBack, withdrawRematch } from '../../matches';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { ComputerGames } from './computer-games';

export const computerFeature = (
  core: Core,
  { lookUps }: Matches,
  live: Live,
  computer: ComputerGames,
): Feature => ({
  events: {
    async 'start-computer-game'(
      caller,
      { gameType, options, difficulty: level, computerStarts, warmUp, unlessScoring },
    ) {
      await computer.refuseIfPlayingOnline(caller.userId);
      if (warmUp) await computer.noteHelp(caller.userId, gameType, unlessScoring);
      const seat = computerStarts ? 1 : 0;
      const match = await computer.start(caller.userId, {
        gameType,
        options: await optionsFor(core.db.read, caller.userId, { gameType, options }),
        level,
        seat,
        warmUp: warmUp || undefined,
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

    async 'resume-computer-game'({ userId }, { gameType, isRetry }) {
      await core.db.transaction((tx) => Promise.resolve(withdrawRematch(core, tx, userId)));
      const match = await computer.latest(userId, gameType, isRetry);
      return { state: match && playerView(core, match, userId) };
    },
  },
});
