// These are the games of `npm run bench -- ladders`, without the steps that take more than a few seconds.
import { describe, expect, test } from 'vitest';
import { filesOf } from '../server/platform/workers/game-files';
import { LADDER_TRIAL, scoreOf, series, stepsOf } from './duel';
import { GAME_TYPES, games } from './index';
import { seededRandom } from './random';

const AFFORDABLE_STEPS = { chess: 3, connect4: 4, backgammon: 2 };

describe.each(GAME_TYPES)('%s', (type) => {
  test.each(stepsOf(games[type]).slice(0, AFFORDABLE_STEPS[type]))(
    '%s scores 60 to 85 percent against %s',
    async (upper, lower) => {
      // A bot keeps tables from game to game, so each step has a new one.
      const bot = (await import(`./${type}/bot.ts`)).default(filesOf(type));
      const random = seededRandom(LADDER_TRIAL.seed);
      const score = scoreOf(series(games[type], bot, [upper, lower], LADDER_TRIAL.games, random));
      expect(score).toBeGreaterThanOrEqual(60);
      expect(score).toBeLessThanOrEqual(85);
    },
  );
});

test('in tawla the owl clearly beats the falcon in 60 games', async () => {
  const bot = (await import('./backgammon/bot')).default(filesOf('backgammon'));
  const { won, lost } = series(games.backgammon, bot, ['owl', 'falcon'], 60, seededRandom(60), {
    timeChecks: 8,
  });
  expect(won).toBeGreaterThan(1.25 * lost);
});
