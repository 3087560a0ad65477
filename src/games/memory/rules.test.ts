import { describe, expect, test } from 'vitest';
import { positionsOf, replay } from '../moves';
import { winnerOf } from '../places';
import { seededRandom, shuffled } from '../random';
import makeBot from './bot';
import { CARDS } from './layout';
import { FACES, memory, pairsOf } from './rules';

/** Cards n and n + 10 match. */
const START = { ...memory.start(Math.random), cards: [...FACES, ...FACES] };
const after = (moves) => replay(memory, START, moves);
const faceUp = (position) => CARDS.filter((card) => memory.view(position, 0).cards[card] !== null);
const pairs = (from, to) => CARDS.slice(from, to).flatMap((card) => [card, card + 10]);

test('a match stays up and earns another turn; a miss stays up until the next flip, and passes the turn', () => {
  expect(
    positionsOf(memory, START, [0, 10, 1, 2, 2]).map((each) => [
      faceUp(each),
      each.turn,
      memory.pause(each) > 0,
    ]),
  ).toEqual([
    [[], 0, false],
    [[0], 0, false],
    [[0, 10], 0, false],
    [[0, 1, 10], 0, false],
    [[0, 1, 2, 10], 1, true],
    [[0, 2, 10], 1, false],
  ]);
  expect(memory.legalMoves(after([0, 10, 1]))).toEqual(CARDS.filter((card) => ![0, 1, 10].includes(card)));
});

test('the most pairs wins, five each is a draw, and 500 flips end a game that goes nowhere', () => {
  expect(memory.outcome(after(pairs(0, 9)))).toBeNull();
  expect(winnerOf(memory.outcome(after([...pairs(0, 4), 4, 5, ...pairs(4, 10)])))).toBe(1);
  expect(winnerOf(memory.outcome(after([...pairs(0, 5), 5, 6, ...pairs(5, 10)])))).toBeNull();
  const stalled = after([0, 10, ...Array.from({ length: 498 }, (_, flip) => 1 + (flip % 2))]);
  expect([winnerOf(memory.outcome(stalled)), pairsOf(stalled, 0)]).toEqual([0, 1]);
});

test('what is shown is the same however the unturned cards lie', () => {
  const moves = [0, 10, 1, 2, 3];
  const unturned = CARDS.filter((card) => !moves.includes(card));
  const faces = shuffled(
    unturned.map((card) => START.cards[card]),
    seededRandom(1),
  );
  const other = { ...START, cards: START.cards.map((face, card) => faces[unturned.indexOf(card)] ?? face) };
  expect(other).not.toEqual(START);
  for (const seat of [0, 1, null]) {
    const shown = (start) => positionsOf(memory, start, moves).map((each) => memory.view(each, seat));
    expect(shown(other)).toEqual(shown(START));
  }
});

test('a shuffle puts a face in every place about as often', () => {
  const random = seededRandom(1);
  const deals = Array.from({ length: 5000 }, () => memory.start(random).cards);
  for (const card of CARDS)
    expect(Math.abs(deals.filter((cards) => cards[card] === 'star').length - 500)).toBeLessThan(80);
});

describe('the bot', () => {
  const misses = (count) => Array.from({ length: 2 * count }, (_, flip) => 2 + (flip % 2));
  /** Returns the share of its next flips that go to this card. The last of the moves turns the pair of card 0. */
  function shareOf(card, opponent, moves) {
    const past = positionsOf(memory, START, moves).map((each) => memory.view(each, 0));
    const position = past.pop();
    const random = seededRandom(1);
    const flips = Array.from({ length: 1000 }, () => makeBot().choose(position, { opponent, past, random }));
    return flips.filter((each) => each === card).length / flips.length;
  }
  const remembers = (moves) =>
    ['cat', 'camel', 'owl'].filter((opponent) => shareOf(0, opponent, moves) > 0.4);

  test('forgets older cards sooner the weaker it is, and never knows one that was not shown', () => {
    expect(remembers([1, 0, 10])).toEqual(['cat', 'camel', 'owl']);
    expect(remembers([1, 0, ...misses(2), 10])).toEqual(['camel', 'owl']);
    expect(remembers([1, 0, ...misses(8), 10])).toEqual(['owl']);
    expect(remembers([...misses(2), 10])).toEqual([]);
  });

  test('mixes a card up with its neighbour more often than with one far away', () => {
    expect(shareOf(5, 'fennec', [1, 0, 10])).toBeGreaterThan(2 * shareOf(19, 'fennec', [1, 0, 10]));
  });
});
