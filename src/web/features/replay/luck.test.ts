import { expect, test } from 'vitest';
import { backgammon } from '../../../games/backgammon/rules';
import { positionsOf } from '../../../games/moves';
import arabic from '../../../locales/arabic/review.json';
import english from '../../../locales/english/review.json';
import { I18n } from '../../lib/i18n';
import { saySkillAndLuck } from './luck';
import { stopsOf } from './stops';

const i18n = new I18n('en', { en: { review: english }, ar: { review: arabic } });

const summaryOf = (playGap, luckGap) => ({
  accuracy: { white: 80 + playGap, black: 80 },
  cost: { white: 1 - playGap / 20, black: 1 },
  luck: { white: luckGap, black: 0 },
});
const say = (summary, ownSeat, language = 'en') =>
  saySkillAndLuck(
    i18n.translator(language),
    { gameType: 'backgammon', nameOf: (seat) => ['Ann', 'Bob'][seat], ownSeat },
    summary,
  );

test('each player and a watcher are told the same thing from their own side', () => {
  expect([0, 1, undefined].map((seat) => say(summaryOf(10, -1), seat))).toEqual([
    'You played better, and rolled worse.',
    'Your opponent played better, and you rolled better.',
    'Ann played better, and Bob rolled better.',
  ]);
  expect(say(summaryOf(1, -1))).toBe('Both played about as well, and Bob rolled better.');
});

test.each(['en', 'ar'])('every case has a sentence of its own in %s', (language) => {
  const summaries = [-10, 0, 10].flatMap((play) => [-1, 0, 1].map((luck) => summaryOf(play, luck)));
  for (const seat of [0, undefined]) {
    const sentences = summaries.map((summary) => say(summary, seat, language));
    expect(new Set(sentences).size).toBe(9);
    expect(sentences.join()).not.toMatch(/dice\.\w|\{\{/);
  }
});

test('nobody played better if one had no choice, or if accuracy and cost disagree', () => {
  const even = 'You played about as well as your opponent, and the dice were even.';
  expect(say({ ...summaryOf(10, 0), accuracy: { white: 90, black: null } }, 0)).toBe(even);
  expect(say({ ...summaryOf(10, 0), cost: { white: 2, black: 1 } }, 0)).toBe(even);
});

test('a replay stops at each turn with its dice rolled, and at the end of each game', () => {
  const last = Object.assign(Array(26).fill(0), { 0: 14, 1: 1 });
  const start = {
    ...backgammon.start(Math.random, 0, { matchTo: 3 }),
    checkers: { white: last, black: last },
  };
  const roll = { roll: [3, 1] };
  const point = {
    steps: [
      [8, 5],
      [6, 5],
    ],
  };
  const moves = [roll, { steps: [[1, 0]] }, roll, point, roll, point];
  expect(stopsOf(backgammon, positionsOf(backgammon, start, moves))).toEqual([0, 1, 2, 3, 5, 6]);
});
