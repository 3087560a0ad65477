import { expect, test } from 'vitest';
import { resources } from '../../locales';
import { I18n } from '../lib/i18n';
import { challengeTerms } from './challenge-terms';

const t = new I18n('en', resources).translator('en');

test('a challenge names the length of its match, and no option that the game’s name gives', () => {
  const say = (options) =>
    challengeTerms(t, { gameType: 'backgammon', daysPerMove: 3, side: 'random', options });
  expect(say({ variant: 'thirtyOne', matchTo: 31 })).toBe(`Match to 31 · ${say()}`);
  expect([say({ variant: 'mahbousa', matchTo: 1 }), say({ language: 'ar' })]).toEqual([say(), say()]);
});

test('a challenge says who moves first, unless the dice decide', () => {
  const say = (gameType) => challengeTerms(t, { gameType, side: 'first' });
  expect([say('chess'), say('backgammon')]).toEqual(['No clock · You move second', 'No clock']);
});
