import { expect, test } from 'vitest';
import { translator } from '../../server/platform/translate';
import { describeGame, opponentNames, optionTexts, playerName, termsText } from './match-text';

test("a match's terms name every option that was chosen", () => {
  const t = translator('en');
  expect(optionTexts(t, { language: 'ar', rounds: 5 })).toEqual(['Five rounds']);
  expect(
    termsText(t, { kind: 'private', rated: false, names: {}, options: { rounds: 3, partners: true } }),
  ).toMatch(/^Three rounds · Two against one · /);
});

test('a variant is said once, in the name of the game or after it', () => {
  const t = translator('en');
  expect(describeGame(t, 'backgammon', { variant: 'standard', matchTo: 3 })).toEqual({
    game: 'Tawla (Backgammon)',
    choices: ['To 3 points'],
  });
  expect(describeGame(t, 'ludo', { variant: 'quick' })).toEqual({ game: 'Ludo', choices: ['Quick'] });
});

test('each of the computer’s seats has its own name, and only a waiting room has empty ones', () => {
  const names = { red: 'Salma', yellow: null, green: null };
  const namesIn = (match) =>
    Object.keys(names).map((color) => playerName(translator('en'), { names, ...match }, color));
  expect(namesIn({ opponent: 'chick' })).toEqual(['Salma', 'Katkoot 1', 'Katkoot 2']);
  // A replay and a list of games say nothing of levels.
  expect(namesIn({})).toEqual(['Salma', 'Computer 1', 'Computer 2']);
  expect(namesIn({ status: 'waiting', bots: { green: 'easy' } })).toEqual([
    'Salma',
    'Empty seat',
    'Computer',
  ]);
});

test('a banner names the computer when no other person is at the table', () => {
  const state = { myColor: 'red', names: { red: 'Salma', yellow: null, green: null }, status: 'playing' };
  expect(opponentNames(translator('en'), state)).toBe('the computer');
});
