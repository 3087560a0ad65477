import { expect, test } from 'vitest';
import { GAME_TYPES, catalog } from '../../games/catalog';
import { badgeProgress } from '../../protocol/badges';
import { DAILY_WIN_LIMITS } from '../../protocol/constants';
import { suggestBadge } from './suggest-badge';

const NEWCOMER = { score: 0, streak: 0, losses: 0, onlineGames: 0, wins: {}, hardWins: {} };
const suggested = (tally, earned = []) =>
  suggestBadge(badgeProgress({ ...NEWCOMER, ...tally }).filter(({ type }) => !earned.includes(type)));

test('the suggestion is the badge that takes the fewest wins', () => {
  expect(suggested({}).type).toBe('firstWin');
  expect(suggested({ streak: 1, wins: { xo: 5 } }).type).toBe('winStreak');
  expect(suggested({ wins: { xo: 9 } })).toMatchObject({ type: 'xoChampion', gameType: 'xo' });
  expect(suggested({ score: 47, wins: { xo: 5 } }).type).toBe('highScore');
});

test('it never takes other people, a loss, or a game that the site lacks', () => {
  expect(suggested({ onlineGames: 9, wins: { nim: 4 } }, ['winStreak']).type).toBe('nimStrategist');
  const rest = ['certified', 'firstLoss', 'ludoLegend'].map((type) => ({ type, current: 0, goal: 1 }));
  expect(suggestBadge(rest)).toBeUndefined();
});

test('one day’s allowance of wins against the computer is enough for any suggestion', () => {
  const leastPoints = GAME_TYPES.reduce((sum, type) => sum + catalog[type].points.easy, 0);
  for (const { type, goal } of badgeProgress(NEWCOMER))
    expect(goal).toBeLessThanOrEqual(DAILY_WIN_LIMITS.computer * (type === 'highScore' ? leastPoints : 1));
});
