import { describe, expect, test } from 'vitest';
import { CHANCE } from '../game';
import { findLegalMove, replay } from '../moves';
import { pick, seededRandom } from '../random';
import fillIn from './fill-in';
import { sampleHands, slotsIn } from './hidden-hands';
import { dominoes, unseenIn } from './rules';
import { scoreHand } from './scoring';
import { setOf, tilesIn } from './tile-sets';

const tiles = (text) => text.match(/\d\d/g).map((pair) => [...pair].map(Number));
const put = (text, end = 0) => ({ tile: tiles(text)[0], end });
const pips = (hand) => hand.flat().reduce((sum, number) => sum + number, 0);

/** Deals these hands, which may be short, as the first of a match. */
const dealt = (...hands) =>
  dominoes.play(dominoes.start(Math.random, 0, { seats: hands.length }), { deal: hands.map(tiles) });

/** Yields each position of a random match, with the move that is made in it. */
function* randomMatch(options, random) {
  let position = dominoes.start(random, 0, options);
  while (!dominoes.outcome(position)) {
    const isChance = dominoes.turn(position) === CHANCE;
    const move = isChance
      ? dominoes.chanceMove(position, random)
      : pick(dominoes.legalMoves(position), random);
    const next = dominoes.play(position, move);
    yield [position, move, next];
    position = next;
  }
}

test('the highest double must lead the match, or else the heaviest tile', () => {
  const withDouble = dealt('65 64', '11 00 54');
  expect([dominoes.turn(withDouble), dominoes.legalMoves(withDouble)]).toEqual([1, [put('11')]]);
  const without = dealt('54 10', '63 21');
  expect([dominoes.turn(without), dominoes.legalMoves(without)]).toEqual([1, [put('63')]]);
});

test('a tile may be written either way round, and the lead may name either end', () => {
  const start = dealt('65 61 20', '53 43');
  for (const move of [put('65'), put('56', 1)])
    expect(findLegalMove(dominoes, start, move)).toEqual(put('65'));
  const led = dominoes.play(start, put('65'));
  expect(findLegalMove(dominoes, led, put('35', 1))).toEqual(put('53', 1));
  const wrong = [
    put('53'),
    put('43', 1),
    put('61'),
    put('53', 2),
    put('53', '1'),
    { tile: [5, 3] },
    'pass',
    'draw',
  ];
  for (const tile of ['53', ['5', '3'], [5, 3, 0], null]) wrong.push({ tile, end: 1 });
  for (const move of wrong) expect(findLegalMove(dominoes, led, move)).toBeUndefined();
  expect(dominoes.play(led, put('53', 1))).toMatchObject({ line: tiles('65 53'), ends: [6, 3] });
});

test('one of two draws until a tile fits, and must then play it', () => {
  let position = dominoes.play(dealt('66 10', '21 30'), put('66'));
  for (const drawn of tiles('44 62')) {
    expect(dominoes.forcedMove(position)).toBe('draw');
    position = replay(dominoes, position, ['draw', { to: 1, drawn }]);
  }
  expect(dominoes.forcedMove(position)).toBeUndefined();
  expect(dominoes.legalMoves(position)).toEqual([put('62'), put('62', 1)]);
});

test('going out scores the opponents’ pips for both partners, and the winner leads any tile', () => {
  const over = dominoes.play(dealt('21', '66', '43 10', '55'), put('66'));
  expect(over.players.map(({ score }) => score)).toEqual([0, 11, 0, 11]);
  expect(dominoes.view(over, null).players).toEqual(over.players);
  const next = dominoes.play(over, { deal: ['66', '21 10', '43', '55'].map(tiles) });
  expect([dominoes.turn(next), dominoes.legalMoves(next)]).toEqual([1, [put('21'), put('10')]]);
});

test.each([
  [[9, 4], { winner: 1, points: 9 }],
  [[7, 7], { winner: null, points: 0 }],
  [[9, 4, 9], { winner: 1, points: 18 }],
  [[4, 4, 9], { winner: null, points: 0 }],
  // The lightest hand of all is on the losing side.
  [[8, 1, 5, 20], { winner: 2, points: 21 }],
  [[8, 3, 5, 10], { winner: null, points: 0 }],
])('a blocked hand with pips of %j scores %j', (left, result) => {
  expect(scoreHand(left, null)).toEqual({ ...result, isBlocked: true });
});

describe.each([2, 3, 4])('with %i seats', (seats) => {
  const side = (seat) => (seats === 4 ? seat % 2 : seat);

  /** Lists the rules that a move broke. It is written apart from the game's own helpers. */
  function faultsOf(before, move, after) {
    const hands = after.players.map((player) => player.tiles);
    const all = [...hands.flat(), ...after.line].map((tile) => 7 * Math.max(...tile) + Math.min(...tile));
    const fits = (hand, { ends }) => hand.some((tile) => tile.includes(ends[0]) || tile.includes(ends[1]));
    const gains = after.players.map(({ score }, seat) => score - before.players[seat].score);
    const totals = hands.map((_, seat) =>
      pips(hands.filter((_, other) => side(other) === side(seat)).flat()),
    );
    const out = hands.findIndex((hand) => hand.length === 0);
    const isBlocked = after.ends !== null && after.stock === 0 && !fits(hands.flat(), after);
    const isLightest = (seat) =>
      totals.every((total, other) => side(other) === side(seat) || total > totals[seat]);
    const wins = (seat) => (out >= 0 ? side(out) === side(seat) : isBlocked && isLightest(seat));
    const checks = {
      everyTileOnce: new Set(all).size === all.length && all.length + after.stock === (seats === 3 ? 27 : 28),
      noDoubleBlankForThree: seats !== 3 || !all.includes(0),
      dealSize: !move.deal || hands.every((hand) => hand.length === (seats === 3 ? 9 : 7)),
      numbersMeet: after.line.every((tile, at) => at === 0 || after.line[at - 1][1] === tile[0]),
      missesOnlyIfStuck: typeof move !== 'string' || !fits(before.players[before.player].tiles, before),
      passesOnlyWithNoStock: move !== 'pass' || before.stock === 0,
      turnGoesRound:
        !(move.tile || move === 'pass') || after.result || after.player === (before.player + 1) % seats,
      endsWhenItShould: (after.result !== null) === (out >= 0 || isBlocked),
      scores: gains.every((gain, seat) => gain === (wins(seat) ? pips(hands.flat()) - totals[seat] : 0)),
    };
    return Object.keys(checks).filter((name) => !checks[name]);
  }

  test('a thousand random matches keep the rules and end at their goal', () => {
    const random = seededRandom(seats);
    const [faults, endings] = [new Set(), new Set()];
    for (let match = 0; match < 1000; match++) {
      const goal = match % 4 === 0 ? 101 : 51;
      let last;
      for (const [before, move, after] of randomMatch({ seats, goal }, random)) {
        for (const fault of faultsOf(before, move, after)) faults.add(fault);
        if (after.result)
          endings.add(after.result.winner === null ? 'tied' : after.result.isBlocked ? 'blocked' : 'out');
        last = after;
      }
      const { places } = dominoes.outcome(last);
      expect(places.map((place) => place === 1)).toEqual(last.players.map(({ score }) => score >= goal));
      expect(new Set(places.flatMap((place, seat) => (place === 1 ? [side(seat)] : []))).size).toBe(1);
    }
    expect([[...faults], [...endings].sort()]).toEqual([[], ['blocked', 'out', 'tied']]);
  });

  test('the real hands are always among those that the bot imagines, and a filled-in game looks the same', () => {
    const random = seededRandom(10 + seats);
    for (let match = 0; match < 12; match++)
      for (const [position] of randomMatch({ seats, goal: 51 }, random)) {
        const view = dominoes.view(position, match % seats);
        const slots = slotsIn(view);
        const real = (seat) => setOf(seat === null ? unseenIn(position) : position.players[seat].tiles);
        // Sampling throws unless the slots can be filled, here with the real tiles alone.
        if (position.round > 0)
          sampleHands(
            slots.map(({ seat, could }) => ({ seat, could: could & real(seat) })),
            seats,
            random,
          );
        expect(dominoes.view(fillIn([view], random), match % seats)).toEqual(view);
      }
  });

  test('every hand that the bot imagines would have made the same draws and passes', () => {
    const random = seededRandom(20 + seats);
    let misses = 0;
    for (let match = 0; match < 12; match++)
      for (const [position] of randomMatch({ seats, goal: 51 }, random)) {
        const view = dominoes.view(position, null);
        if (position.due) continue;
        const hands = sampleHands(slotsIn(view), seats, random).map(tilesIn);
        expect(hands.map((hand) => hand.length)).toEqual([
          ...view.players.map((each) => each.tiles.length),
          view.stock,
        ]);
        for (const [at, { seat, miss, ends }] of view.log.entries()) {
          if (!miss) continue;
          // A tile that fitted then, and is held now or was played since, must have been drawn since.
          const since = view.log.slice(at).filter((event) => event.seat === seat);
          const held = [...hands[seat], ...since.flatMap((event) => (event.tile ? [event.tile] : []))];
          const fitting = held.filter((tile) => tile.some((number) => ends.includes(number)));
          expect(fitting.length).toBeLessThanOrEqual(since.filter((event) => event.miss === 'draw').length);
          misses++;
        }
      }
    expect(misses).toBeGreaterThan(100);
  });
});

test('a pass rules out both ends for that player, and nothing else', () => {
  const hands = [
    '66 65 54 43 32 21 10',
    '55 53 52 51 50 44 42',
    '64 63 62 61 60 41 40',
    '33 31 30 22 20 11 00',
  ];
  const position = replay(dominoes, dealt(...hands), [put('66'), 'pass', put('64'), 'pass']);
  const view = dominoes.view(position, 0);
  const random = seededRandom(1);
  const samples = Array.from({ length: 200 }, () => sampleHands(slotsIn(view), 4, random).map(tilesIn));
  const numbersOf = (seat) => [...new Set(samples.flatMap((sample) => sample[seat].flat()))].sort();
  expect([numbersOf(1), numbersOf(3)]).toEqual([
    [0, 1, 2, 3, 4, 5],
    [0, 1, 2, 3, 5],
  ]);
});
