import { describe, expect, test } from 'vitest';
import { filesOf } from '../../server/platform/workers/game-files';
import { FACES, seededRandom } from '../random';
import { Engine, weightsFileOf } from './engine';
import { facts } from './facts';
import { Judge } from './judge';
import { BAR } from './position';
import { backgammon, moverBoard } from './rules';
import { stakesFor } from './stakes';
import { boardFor, turned } from './steps';
import { playOut, positionOf } from './testing/positions';
import { turnsWith } from './turns';

const read = filesOf('backgammon');
const judge = new Judge(read);
const bestOf = (position) => judge.rank(position, { plies: 2 })[0].move;
const played = (position, steps) => backgammon.findMove(position, { steps });
const START = { 24: 2, 13: 5, 8: 3, 6: 5 };

describe.each(facts.options.variant)('%s', (variant) => {
  const engine = new Engine(read('assembly.wasm'), variant).withWeights(read(weightsFileOf(variant)));
  const random = seededRandom(1);
  const games = Array.from({ length: 25 }, () => playOut({ variant }, random));
  const rolled = games.flat().filter(({ dice }) => dice);

  test('has weights for the whole network, in under 150 kB', () => {
    expect(read(weightsFileOf(variant)).length).toBe(2 * engine.weights.length);
    expect(read(weightsFileOf(variant)).length).toBeLessThan(150_000);
  });

  test('the engine finds the same plays as the rules', () => {
    const { memory, board, plays, countPlays } = engine.assembly;
    const bytesAt = (address) => Buffer.from(memory.buffer, address, 64).toString('hex');
    for (const position of rolled) {
      const expected = Array.from(turnsWith(moverBoard(position), position.dice), (turn) => {
        engine.load(turned(turn.board));
        return bytesAt(board.value);
      });
      engine.load(moverBoard(position));
      const found = Array.from({ length: countPlays(...position.dice) }, (_, at) =>
        bytesAt(plays.value + 64 * at),
      );
      expect([...new Set(found)].sort()).toEqual(expected.sort());
    }
  });

  test('the engine scores a finished game as the rules do', () => {
    const stake = variant === 'thirtyOne' ? 14 : 1;
    for (const last of games.map((positions) => positions.at(-1))) {
      const loser = boardFor(last, 1 - (last.result.winner ?? 0));
      expect(engine.judge(loser, 2, [stake, stake]).equity).toBeCloseTo(-last.result.points, 4);
    }
  });

  test('every legal play is ranked, the best first, and the same each time', () => {
    for (const position of rolled.filter((_, at) => at % 150 === 7)) {
      const include = backgammon.legalMoves(position).at(-1);
      const ranked = judge.rank(position, { plies: 2, include });
      const equities = ranked.map(({ equity }) => equity);
      const named = (moves) => moves.map((move) => JSON.stringify(move)).sort();
      expect(named(ranked.map(({ move }) => move))).toEqual(named(backgammon.legalMoves(position)));
      expect(equities).toEqual(equities.toSorted((a, b) => b - a));
      expect(new Judge(read).rank(position, { plies: 2, include })).toEqual(ranked);
    }
  });

  test('luck adds up to nothing over the 36 rolls', () => {
    const position = rolled[30];
    const rolls = FACES.flatMap((a) => FACES.map((b) => [Math.max(a, b), Math.min(a, b)]));
    const lucks = rolls.map((dice) => judge.luck({ ...position, dice }));
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 4);
    expect(Math.max(...lucks)).toBeGreaterThan(0);
  });
});

test.each([
  [
    [3, 1],
    [8, 5],
    [6, 5],
  ],
  [
    [4, 2],
    [8, 4],
    [6, 4],
  ],
  [
    [6, 1],
    [13, 7],
    [8, 7],
  ],
  [
    [6, 5],
    [24, 18],
    [18, 13],
  ],
])('an opening %j is played as the books play it', (dice, ...steps) => {
  const position = positionOf(START, START, dice);
  expect(bestOf(position)).toEqual(played(position, steps));
});

test.each(facts.options.variant)('a race of %s that is decided is still played sensibly', (variant) => {
  const bearingOff = positionOf({ 6: 3, 5: 3, 4: 3, 2: 2, 1: 2 }, { 1: 1 }, [4, 1], { variant });
  expect(bestOf(bearingOff)).toEqual(
    played(bearingOff, [
      [4, 0],
      [1, 0],
    ]),
  );
  const comingHome = positionOf({ 12: 1, 11: 1, 6: 6, 5: 7 }, { 1: 1 }, [4, 3], { variant });
  expect(bestOf(comingHome).steps.every(([, to]) => to >= 6)).toBe(true);
});

test('a roll that hits the last checker is lucky, and one that stays on the bar is not', () => {
  const position = positionOf(
    { [BAR]: 1, 6: 4, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2 },
    { 6: 1, 3: 5, 2: 4, 1: 4 },
    [6, 4],
  );
  expect(judge.luck(position)).toBeGreaterThan(0.5);
  expect(judge.luck({ ...position, dice: [2, 1] })).toBeLessThan(-0.2);
});

test('a mars is worth nothing to a side that needs one point, and most to one that needs two', () => {
  const stakesAt = (white, black) =>
    stakesFor(positionOf(START, START, null, { matchTo: 5, score: { white, black } }), 0);
  expect(stakesAt(4, 4).every((stake) => stake < 0.05)).toBe(true);
  expect(stakesAt(3, 4)[0]).toBeCloseTo(2);
  expect(stakesAt(3, 4)[1]).toBeLessThan(0.05);
  expect(stakesAt(0, 0)[0]).toBeCloseTo(1, 0);
});
