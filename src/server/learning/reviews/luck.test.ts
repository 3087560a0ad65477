import { expect, test } from 'vitest';
import { backgammon } from '../../../games/backgammon/rules';
import { CHANCE } from '../../../games/game';
import { playThrough, positionsOf } from '../../../games/moves';
import { pick, seededRandom } from '../../../games/random';
import { costOf, gradeOf, isFault } from '../../../review/grades';
import { summaryWithLuck } from '../../../review/luck';
import { botFor } from '../../platform/workers/bot-for';
import { reviewByEquity } from './equity';

const bot = botFor('backgammon');

/** Plays a whole game. The first seat plays well, and the second at random. */
function playGame(seed, options, roll = backgammon.chanceMove) {
  const random = seededRandom(seed);
  const start = backgammon.start(random, 0, options);
  const moves = [];
  for (
    let position = start;
    !backgammon.outcome(position);
    position = backgammon.play(position, moves.at(-1))
  ) {
    const mover = backgammon.turn(position);
    if (mover === CHANCE) moves.push(roll(position, random));
    else if (mover === 0) moves.push(bot.compare(position, undefined, true).advised);
    else moves.push(pick(backgammon.legalMoves(position), random));
  }
  return { start, moves };
}

async function review({ start, moves }) {
  const counts = { deep: 0, done: 0 };
  const adviser = {
    luck: async (position, roll) => bot.luck(position, roll),
    async compare(position, move, isQuick) {
      counts.deep += Number(!isQuick);
      return bot.compare(position, move, isQuick);
    },
  };
  const positions = positionsOf(backgammon, start, moves);
  const judged = await reviewByEquity(backgammon, adviser, { positions, moves }, () => counts.done++);
  const graded = judged.map((move) => ({ ...move, grade: gradeOf(move) }));
  const { position, movers } = playThrough(backgammon, start, moves);
  const reviewed = { game: backgammon, positions, movers, winner: position.result?.winner ?? null };
  return { graded, positions, counts, summary: summaryWithLuck(reviewed, graded) };
}

test.each([
  [0, 'best'],
  [0.039, 'good'],
  [0.04, 'inaccuracy'],
  [0.08, 'mistake'],
  [0.159, 'mistake'],
  [0.16, 'blunder'],
])('giving up %s of equity is graded %s', (cost, grade) => {
  const odds = { best: { equity: 0.3, winChance: 0.6 }, played: { equity: 0.3 - cost, winChance: 0.5 } };
  expect(gradeOf({ odds })).toBe(grade);
});

test.each(['standard', 'mahbousa', 'thirtyOne'])(
  'in %s only choices are graded, the better player is found, and deep searches are few',
  async (variant) => {
    const game = playGame(1, { variant });
    const { graded, positions, counts, summary } = await review(game);
    for (const { ply, grade, luck } of graded) {
      const isRoll = backgammon.turn(positions[ply]) === CHANCE;
      expect(luck !== undefined).toBe(isRoll);
      expect(grade !== undefined).toBe(backgammon.legalMoves(positions[ply]).length > 1);
    }
    for (const fault of graded.filter(isFault))
      expect(backgammon.findMove(positions[fault.ply], fault.best[0])).toEqual(fault.best[0]);
    expect(summary.accuracy.white).toBe(100);
    expect(summary.accuracy.black).toBeLessThan(summary.accuracy.white);
    expect(summary.cost.black).toBeCloseTo(graded.reduce((sum, move) => sum + costOf(move), 0));
    expect(counts.done).toBe(game.moves.length);
    expect(counts.deep).toBeLessThanOrEqual(16);
  },
);

test('loaded dice show as luck and not as skill, and the loser’s moves are not blamed', async () => {
  const loaded = (position, random) => {
    const rolls = Array.from({ length: 12 }, () => backgammon.chanceMove(position, random));
    rolls.sort((a, b) => bot.luck(position, a) - bot.luck(position, b));
    return rolls.at(position.seat === 0 ? 0 : -1);
  };
  const { summary, positions } = await review(playGame(2, {}, loaded));
  expect(positions.at(-1).result.winner).toBe(1);
  expect(summary.accuracy.white).toBeGreaterThan(summary.accuracy.black);
  expect(summary.luck.white).toBeLessThan(-0.5);
  expect(summary.luck.black).toBeGreaterThan(0.5);
  expect(summary).toMatchObject({ decidedBy: 'nothing', ply: null });
});

test('the same board by other steps is the best play, and bearing off that is left to the server is not graded', async () => {
  const opening = backgammon.play(backgammon.start(Math.random), { roll: [3, 1] });
  const steps = bot.compare(opening).advised.steps.toReversed();
  const { best, played } = bot.compare(opening, { steps });
  expect(played).toEqual(best);

  const home = Object.assign(Array(26).fill(0), { 0: 9, 4: 2, 5: 2, 6: 2 });
  const start = { ...opening, checkers: { white: home, black: home }, dice: null };
  const roll = { roll: [2, 1] };
  const move = backgammon.legalMoves(backgammon.play(start, roll))[0];
  const gradeWith = async (each) => (await review({ start, moves: [roll, each, roll] })).graded[1].grade;
  expect(await gradeWith(move)).toBeDefined();
  expect(await gradeWith({ ...move, auto: true })).toBeUndefined();
});

test('sound moves in a game that is already lost do not raise accuracy', () => {
  const move = (ply, winChance, cost) => {
    const odds = { best: { equity: 0, winChance }, played: { equity: -cost, winChance } };
    return { ply, odds, grade: gradeOf({ odds }) };
  };
  const reviewed = {
    game: backgammon,
    positions: [backgammon.start(Math.random)],
    movers: [0, 0, 0],
    winner: null,
  };
  const moves = [move(0, 0.5, 0.15), move(1, 0.01, 0), move(2, 0, 0)];
  expect(summaryWithLuck(reviewed, moves).accuracy).toEqual({ white: 37, black: null });
});
