import { expect, test } from 'vitest';
import { filesOf } from '../server/platform/workers/game-files';
import { games } from '.';
import memoryFillIn from './memory/fill-in';
import { FACES } from './memory/rules';
import { positionsOf } from './moves';
import { seededRandom } from './random';
import wordsBot from './words/bot';
import wordsFillIn from './words/fill-in';

test('a filled-in game of Memory keeps every card that was seen, and still has two of each', () => {
  const { memory } = games;
  const start = memory.start(seededRandom(1));
  const flipped = [0, 5, 7, 12, 19];
  const seen = positionsOf(memory, start, flipped).map(memory.view);
  const whole = memoryFillIn(seen, seededRandom(2));
  expect(flipped.map((card) => whole.cards[card])).toEqual(flipped.map((card) => start.cards[card]));
  expect(whole.cards.toSorted()).toEqual([...FACES, ...FACES].sort());
  expect(memory.view(whole)).toEqual(seen.at(-1));
});

test('a filled-in game of Words is the game that the server has', () => {
  const read = filesOf('words');
  const position = games.words.play(wordsBot(read).deal({ language: 'en' }, seededRandom(1)), { pass: true });
  expect(wordsFillIn([games.words.view(position)], Math.random, read)).toEqual(position);
});
