import { expect, test } from 'vitest';
import { backgammon, moverBoard } from '../../../games/backgammon/rules';
import { beginTurn } from '../../../games/backgammon/turns';
import { replay } from '../../../games/moves';
import { resources } from '../../../locales';
import { I18n } from '../../lib/i18n';
import { choiceAt, choicesIn, reachOf } from './choices';
import { placeAt, spotOf } from './geometry';
import { lastPlayIn, traceOf } from './last-play';
import { hopsThrough, keyOf, stagesOf } from './stacks';
import { describeMove, nameMove, nameRoll, sayMove, sayOutcome, tip } from './words';

const i18n = new I18n('en', resources);
const [en, ar] = ['en', 'ar'].map((language) => i18n.translator(language));

const after = (moves, options) => replay(backgammon, backgammon.start(Math.random, 0, options), moves);
const turnIn = (position) => beginTurn(moverBoard(position), position.dice);
const play = (text) => ({ steps: text.split(' ').map((step) => step.split('/').map(Number)) });
const countsOf = (points) => Array.from({ length: 26 }, (_, point) => points[point] ?? 0);

/** Black's 24/20 hits the checker that White left on its 5-point, and then runs on. */
const HIT = [{ roll: [2, 1] }, play('13/11 6/5'), { roll: [4, 2] }, play('24/20 20/18'), { roll: [3, 1] }];

test.each([1240, 1640])('on a board %i high, a drop finds the place that a checker is drawn on', (height) => {
  for (const viewer of [0, 1])
    for (const seat of [0, 1])
      for (let place = 0; place <= 25; place++)
        for (const index of [0, 14]) {
          const frame = { height, viewer };
          expect(placeAt(frame, seat, spotOf(frame, seat, place, index))).toBe(place);
        }
});

test('a tap plays the higher die, or the lower if that is blocked or the dice are swapped', () => {
  const tap = (roll, place, isLowerFirst = false) =>
    choiceAt(choicesIn(turnIn(after([{ roll }])), isLowerFirst), place)?.steps;
  expect(tap([5, 3], 13)).toEqual([[13, 8]]);
  expect(tap([5, 3], 13, true)).toEqual([[13, 10]]);
  expect(tap([5, 3], 24)).toEqual([[24, 21]]);
  expect(tap([5, 3], 21)).toEqual([[24, 21]]);
  expect(tap([5, 3], 19)).toBeUndefined();
});

test('a drag may use both dice, by whichever way is open', () => {
  const reach = reachOf(turnIn(after([{ roll: [5, 3] }])), 24, false);
  expect([...reach.values()].map((turn) => nameMove(turn))).toEqual(['24/21', '24/21 21/16']);
});

test('the last play stays marked after the next roll, and a hit checker slides to the bar in its turn', () => {
  const [before, position] = [after(HIT.slice(0, 3)), after(HIT)];
  const last = lastPlayIn(position, HIT);
  const { arrived, gaps } = traceOf(position, last);
  expect([arrived.map(keyOf), gaps.map(keyOf)]).toEqual([['1-18-0'], ['1-24-1']]);
  const hops = hopsThrough({ height: 1400, viewer: 0 }, stagesOf(before, last.seat, last.steps));
  expect([...hops].map(([key, each]) => [key, each.map(({ stage }) => stage)])).toEqual([
    ['0-25-0', [0]],
    ['1-18-0', [0, 1]],
  ]);
});

test('a screen reader hears a play by its own numbers, and what it hit', () => {
  const say = (viewer) => describeMove(en, 'Sara', HIT[3], after(HIT.slice(0, 4)), undefined, viewer);
  expect(say(0)).toBe('Sara: 1 to 5, 5 to 7. White has 1 on the bar.');
  expect(say(1)).toBe('Sara: 24 to 20, 20 to 18. White has 1 on the bar.');
  expect(tip(en, after(HIT), 0)).toBe('Bring your checker in from the bar first.');
});

test.each([
  [[{ roll: [2, 1] }], '8/6 6/5', '8/5', '8 to 5'],
  [[{ roll: [2, 1] }], '13/11 6/5', '13/11 6/5', '13 to 11, 6 to 5'],
  [[{ roll: [5, 2] }], '8/6 13/8', '13/6', '13 to 6'],
  [[...HIT.slice(0, 2), { roll: [2, 2] }], '13/11 13/11 11/9 11/9', '13/9(2)', '13 to 9, 13 to 9'],
  [HIT.slice(0, 3), '24/22 22/18', '24/18', '24 to 18'],
  [HIT.slice(0, 3), '24/20 20/18', '24/20 20/18', '24 to 20, 20 to 18'],
])('a checker’s steps are told as one, unless it hits on the way: %#', (moves, steps, written, said) => {
  const [move, before] = [play(steps), after(moves)];
  expect([nameMove(move, before), sayMove(en, move, before)]).toEqual([written, said]);
});

test.each([
  [6, 5, 'شيش بيش', 'Shesh besh'],
  [6, 4, 'شيش جهار', 'Shesh jahar'],
  [2, 1, 'دو يك', 'Du yek'],
  [1, 1, 'هب يك', 'Hab yek'],
  [5, 5, 'دبش', 'Dabash'],
])('%i-%i is called %s', (high, low, arabic, english) => {
  expect([nameRoll(ar, [high, low]), nameRoll(en, [high, low])]).toEqual([arabic, english]);
});

test.each([
  ['standard', { 6: 15 }, 'Mars! The loser had borne none off.'],
  ['standard', { 0: 1, 6: 14 }, 'All 15 checkers are borne off.'],
  ['thirtyOne', { 0: 13, 6: 2 }, 'Checkers the loser had left: 2.'],
])('a single game of %s against %j ends with its own words', (variant, black, words) => {
  const checkers = { white: countsOf({ 0: 14, 1: 1 }), black: countsOf(black) };
  const position = { ...after([{ roll: [2, 1] }], { variant }), checkers };
  expect(sayOutcome(en, backgammon.play(position, play('1/0')))).toBe(words);
});
