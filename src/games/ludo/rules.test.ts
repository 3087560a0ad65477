import { describe, expect, test } from 'vitest';
import { CHANCE } from '../game';
import { replay } from '../moves';
import { pick, seededRandom } from '../random';
import ludoBot from './bot';
import { ludo } from './rules';
import { HOME, YARD } from './track';

const startOf = (seats, variant = 'classic') => ludo.start(Math.random, 0, { seats, variant });
const withTokens = (...tokens) => ({ ...startOf(tokens.length), tokens });
const roll = (face) => ({ roll: face });
const after = (position, ...moves) => replay(ludo, position, moves);

test('classic starts with four tokens in the yard, and quick with two, of which one is out', () => {
  expect(startOf(3).tokens).toEqual(Array(3).fill([YARD, YARD, YARD, YARD]));
  expect(startOf(4, 'quick').tokens).toEqual(Array(4).fill([0, YARD]));
  expect(ludo.seatCount(ludo.start(Math.random))).toBe(2);
});

test('only a 6 brings a token out, and it earns another roll', () => {
  const passed = after(startOf(2), roll(5));
  expect(passed).toMatchObject({
    seat: 1,
    die: null,
    movable: [],
    last: { seat: 0, die: 5, lost: 'noMove' },
  });
  expect([ludo.turn(passed), ludo.seatOnShow(passed)]).toEqual([CHANCE, 0]);
  expect(after(startOf(2), roll(6))).toMatchObject({ die: 6, movable: [0, 1, 2, 3] });
  const out = after(startOf(2), roll(6), 2);
  expect([out.tokens[0], out.seat, out.die]).toEqual([[YARD, YARD, 0, YARD], 0, null]);
});

test('a third 6 running is not played and ends the turn, and any other face starts the count again', () => {
  const third = after(startOf(2), roll(6), 0, roll(6), 0, roll(6));
  expect(third).toMatchObject({ seat: 1, sixes: 0, movable: [], last: { lost: 'thirdSix' } });
  expect([third.tokens[0][0], third.rolls[0]]).toEqual([6, [0, 0, 0, 0, 0, 3]]);
  const broken = after(withTokens([0, 55], [YARD, YARD]), roll(6), 0, roll(6), 0, roll(1), 1, roll(6));
  expect(broken).toMatchObject({ seat: 0, die: 6 });
});

test('a 6 that cannot be played still earns a roll', () => {
  const stuck = withTokens([53, HOME], [0, 0]);
  expect([1, 2, 3].map((sixes) => after(stuck, ...Array(sixes).fill(roll(6))).seat)).toEqual([0, 0, 1]);
});

test.each([
  [
    'opposite, at a table of two',
    [
      [28, YARD],
      [4, YARD],
    ],
  ],
  [
    'next, at a table of three',
    [
      [28, YARD],
      [17, YARD],
      [YARD, YARD],
    ],
  ],
])('landing on the rival who sits %s sends it back, and earns a roll', (_, tokens) => {
  const { tokens: now, seat } = after(withTokens(...tokens), roll(2), 0);
  expect([now[0], now[1], seat]).toEqual([[30, YARD], [YARD, YARD], 0]);
});

test.each([
  ['on its start', 24, [0, YARD]],
  ['on a star', 32, [8, YARD]],
  ['in a pair', 28, [4, 4]],
  ['that is only passed', 29, [4, YARD]],
  ['in a pair that is passed', 29, [4, 4]],
  ['in its own home column', 50, [52, 26]],
])('a rival %s is safe, and does not block', (_, from, rival) => {
  const { tokens, seat } = after(withTokens([from, YARD], rival), roll(2), 0);
  expect([tokens, seat]).toEqual([[[from + 2, YARD], rival], 1]);
});

test('lone tokens of two colours on one square are both captured', () => {
  const { tokens } = after(withTokens([28, YARD], [17, 1], [4, 1]), roll(2), 0);
  expect(tokens.slice(1)).toEqual([
    [YARD, 1],
    [YARD, 1],
  ]);
});

test('home needs the exact number, and earns a roll', () => {
  const near = withTokens([53, 10], [0, 0]);
  expect(after(near, roll(4)).movable).toEqual([1]);
  expect(after(near, roll(3), 0)).toMatchObject({
    seat: 0,
    tokens: [
      [HOME, 10],
      [0, 0],
    ],
  });
});

test('a move is forced when every token that may move stands in one place, and only then is there a pause', () => {
  const rolled = (own, face) => after(withTokens(own, [0, 0, 0]), roll(face));
  const forced = [rolled([YARD, YARD, HOME], 6), rolled([YARD, 9, 9], 2), rolled([55, YARD, 3], 2)];
  expect(forced.map(ludo.forcedMove)).toEqual([0, 1, 2]);
  expect(forced.every((position) => ludo.pause(position) > 0)).toBe(true);
  const choice = rolled([YARD, 9, 9], 6);
  expect([ludo.forcedMove(choice), ludo.pause(choice)]).toEqual([undefined, 0]);
});

test('places go by order of finishing, the others play on, and the rest stand by distance', () => {
  const first = after(withTokens([55, HOME], [3, 4], [54, HOME], [7, 0]), roll(1), 0);
  expect([ludo.outcome(first), ludo.hasFinished(first, 0), first.seat]).toEqual([null, true, 1]);
  expect(ludo.standing(first)).toEqual([1, 3, 2, 3]);
  const second = after(first, roll(1), 0, roll(2), 0, roll(2), 0);
  expect([second.seat, ludo.standing(second)]).toEqual([1, [1, 4, 2, 3]]);
});

describe.each(ludo.options.variant)('%s', (variant) => {
  test.each(ludo.tableSizes)('500 random games of %i end by the rules', (seats) => {
    const random = seededRandom(seats);
    const faults = [];
    for (let game = 0; game < 500; game++) {
      let [position, rolls] = [startOf(seats, variant), 0];
      while (!ludo.outcome(position)) {
        const isRoll = ludo.turn(position) === CHANCE;
        const move = isRoll ? ludo.chanceMove(position, random) : pick(ludo.legalMoves(position), random);
        const next = ludo.play(position, move);
        const isRight = (at, seat, token) => {
          const before = position.tokens[seat][token];
          if (isRoll) return at === before;
          if (seat !== position.seat) return at === before || (at === YARD && before > 0 && before <= 50);
          return at <= HOME && at === (token !== move ? before : before === YARD ? 0 : before + position.die);
        };
        const areRight = next.tokens.every((own, seat) => own.every((at, token) => isRight(at, seat, token)));
        if (!areRight || ludo.hasFinished(position, position.seat)) faults.push({ position, move });
        rolls += Number(isRoll);
        position = next;
      }
      const { places } = ludo.outcome(position);
      expect(places.toSorted()).toEqual([1, 2, 3, 4].slice(0, seats));
      expect(position.tokens.map((own) => own.every((at) => at === HOME))).toEqual(
        places.map((place) => place < seats),
      );
      expect(position.rolls.flat().reduce((sum, count) => sum + count)).toBe(rolls);
    }
    expect(faults).toEqual([]);
  });
});

test.each([
  [
    'captures',
    [
      [10, 28],
      [4, YARD],
    ],
    2,
  ],
  [
    'runs from a rival to a star',
    [
      [2, 31],
      [3, YARD],
    ],
    3,
  ],
  [
    'does not waste a roll in the home column',
    [
      [51, 2],
      [YARD, YARD],
    ],
    2,
  ],
])('the owl %s', (_, tokens, face) => {
  const position = after(withTokens(...tokens), roll(face));
  expect(ludoBot().choose(position, { opponent: 'owl', random: seededRandom(1) })).toBe(1);
});
