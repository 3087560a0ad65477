import { describe, expect, test } from 'vitest';
import { CHANCE } from '../game';
import { pick, seededRandom } from '../random';
import { facts } from './facts';
import { BAR, CHECKERS, OFF, opposite } from './position';
import { backgammon, moverBoard } from './rules';
import { countsOf, playOut, positionOf } from './testing/positions';
import { beginTurn, isComplete, nextSteps } from './turns';

/** Reads steps such as `13/7 6/0`. */
const playOf = (text) => ({ steps: text ? text.split(' ').map((step) => step.split('/').map(Number)) : [] });
const textOf = ({ steps }) => steps.map((step) => step.join('/')).join(' ');
const playsIn = (position) => backgammon.legalMoves(position).map(textOf).sort();
const isLegal = (position, text) => backgammon.findMove(position, playOf(text)) !== undefined;
const after = (position, text) => backgammon.play(position, backgammon.findMove(position, playOf(text)));
const rolled = (position, ...roll) => backgammon.play(position, { roll });
/** Makes Black's points from those that it holds by White's numbering. */
const facing = (points) =>
  Object.fromEntries(Object.entries(points).map(([at, count]) => [opposite(at), count]));
const START = { 24: 2, 13: 5, 8: 3, 6: 5 };

describe('the dice', () => {
  test('a turn has one step for each die, in any legal order, and may not stop short', () => {
    const position = positionOf(START, START, [3, 1]);
    expect(after(position, '6/5 8/5')).toEqual(after(position, '8/5 6/5'));
    expect(backgammon.findMove(position, playOf('24/23 23/20'))).toEqual(playOf('24/21 21/20'));
    for (const wrong of ['', '8/5', '8/4', '8/5 8/5', '5/4 8/5', '8/5 6/5 6/5', '13/12 13/10', '5/8 6/5'])
      expect(isLegal(position, wrong), wrong).toBe(false);
  });

  test('a double plays four times, or as often as it can', () => {
    expect(isLegal(positionOf(START, START, [6, 6]), '13/7 24/18 13/7 24/18')).toBe(true);
    expect(isLegal(positionOf(START, START, [6, 6]), '13/7 13/7')).toBe(false);
    expect(playsIn(positionOf({ 24: 1, 1: 14 }, facing({ 15: 2 }), [3, 3]))).toEqual(['24/21 21/18']);
  });

  test('both dice must be played if they can be, even if that means the lower first', () => {
    const position = positionOf({ 24: 1, 10: 1, 1: 13 }, facing({ 18: 2, 4: 2, 9: 2, 20: 2 }), [6, 1]);
    expect(playsIn(position)).toEqual(['24/23 23/17']);
    const trap = positionOf({ 24: 1, 10: 1, 1: 13 }, facing({ 18: 2, 4: 2, 3: 2 }), [6, 1]);
    expect(isLegal(trap, '10/9')).toBe(false);
    expect(nextSteps(beginTurn(moverBoard(trap), trap.dice)).map(textOf)).toEqual(['24/23']);
  });

  test('if only one die can be played it is the higher, unless only the lower can', () => {
    const position = positionOf({ 24: 1, 1: 14 }, facing({ 16: 2 }), [5, 3]);
    expect(playsIn(position)).toEqual(['24/19']);
    expect(isLegal(position, '24/21')).toBe(false);
    expect(playsIn(positionOf({ 24: 1, 1: 14 }, facing({ 16: 2, 19: 2 }), [5, 3]))).toEqual(['24/21']);
  });

  test('a turn with no choice is forced once, and then the other side is rolled for', () => {
    const blocked = positionOf({ [BAR]: 1, 6: 14 }, { 6: 2, 5: 2, 13: 11 }, [6, 5]);
    expect(backgammon.forcedMove(blocked)).toEqual({ steps: [] });
    const passed = after(blocked, '');
    expect([backgammon.turn(passed), passed.seat, backgammon.forcedMove(passed)]).toEqual([
      CHANCE,
      1,
      undefined,
    ]);
    expect(isLegal(passed, '')).toBe(false);
    // Two orders that lead to one board are no choice.
    expect(backgammon.forcedMove(positionOf({ 20: 1, 1: 14 }, { 3: 15 }, [4, 2]))).toEqual(
      playOf('20/16 16/14'),
    );
    expect(backgammon.forcedMove(positionOf(START, START, [6, 5]))).toBeUndefined();
  });

  test('anything but a list of pairs is refused', () => {
    const position = positionOf(START, START, [3, 1]);
    const junk = [
      null,
      'x',
      [[8], [6]],
      [
        ['8', '5'],
        ['6', '5'],
      ],
      [
        [8, 5, 1],
        [6, 5],
      ],
      [null, null],
      Array(1e5).fill([8, 5]),
    ];
    for (const steps of junk) expect(backgammon.findMove(position, { steps })).toBeUndefined();
    expect(backgammon.findMove(position, { roll: [6, 6] })).toBeUndefined();
  });
});

describe('عادة', () => {
  test('a lone checker is hit, also in passing, and must come in before any other moves', () => {
    const position = positionOf({ 13: 15 }, facing({ 10: 1, 20: 14 }), [3, 1]);
    expect(after(position, '13/12 12/9').checkers.black[BAR]).toBe(0);
    const hit = after(position, '13/10 10/9');
    expect(hit.checkers.black).toEqual(countsOf({ [BAR]: 1, 5: 14 }));
    expect(isLegal(rolled(hit, 2, 1), '5/3 25/24')).toBe(false);
    expect(isLegal(rolled(hit, 2, 1), '25/24 5/3')).toBe(true);
  });

  test('bearing off needs every checker home, and a larger die takes only the rearmost', () => {
    expect(isLegal(positionOf({ 7: 1, 2: 14 }, { 3: 15 }, [2, 1]), '2/0 7/6')).toBe(false);
    expect(isLegal(positionOf({ 7: 1, 2: 14 }, { 3: 15 }, [2, 1]), '7/6 2/0')).toBe(true);
    expect(playsIn(positionOf({ 4: 1, 2: 2 }, { 3: 15 }, [6, 5]))).toEqual(['4/0 2/0']);
    expect(isLegal(positionOf({ 6: 2, 2: 2 }, { 3: 15 }, [4, 3]), '2/0 6/3')).toBe(false);
  });

  test('the game ends with the last checker, though dice are left', () => {
    const position = positionOf({ 3: 1 }, { 3: 14 }, [6, 1]);
    for (const text of ['3/0', '3/2 2/0'])
      expect(backgammon.outcome(after(position, text)).places).toEqual([1, 2]);
    expect(isLegal(position, '3/2')).toBe(false);
    expect(after(positionOf({ 2: 3 }, { 3: 14 }, [5, 5]), '2/0 2/0 2/0').score).toEqual({
      white: 1,
      black: 0,
    });
  });

  test('a last checker that could hit on its way off has one play, and may still be taken straight off', () => {
    const position = positionOf({ 2: 1 }, { 24: 1, 3: 14 }, [6, 1]);
    expect(playsIn(position)).toEqual(['2/1 1/0']);
    expect(after(position, '2/0').score).toEqual({ white: 2, black: 0 });
  });

  test('a position in which neither side can ever move is a draw, which scores nothing in a match', () => {
    const shutOut = { [BAR]: 1, 6: 4, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2 };
    expect(backgammon.outcome(after(positionOf(shutOut, shutOut, [2, 1]), '')).places).toEqual([1, 1]);
    const drawn = after(positionOf(shutOut, shutOut, [2, 1], { matchTo: 3 }), '');
    expect(drawn).toMatchObject({ result: { by: 'stuck' }, score: { white: 0, black: 0 }, seat: null });
    expect(backgammon.outcome(drawn)).toBeNull();
  });

  test('a mars scores 2, and nothing scores 3', () => {
    for (const black of [{ 3: 15 }, { [BAR]: 1, 3: 14 }])
      expect(after(positionOf({ 1: 1 }, black, [2, 1]), '1/0').result).toEqual({
        winner: 0,
        points: 2,
        by: 'bearingOff',
      });
  });
});

describe('محبوسة', () => {
  const mahbousa = (white, black, dice, rest) =>
    positionOf(white, black, dice, { variant: 'mahbousa', ...rest });

  test('a lone checker is pinned until its captor leaves, and one that pins blocks', () => {
    const pinned = after(mahbousa({ 24: 13, 13: 2 }, { 24: 14, 15: 1 }, [3, 1]), '13/10 24/23');
    expect(pinned.pinned).toEqual({ white: [], black: [15] });
    expect(pinned.checkers.black[15]).toBe(1);
    expect(isLegal(rolled(pinned, 2, 1), '15/13 24/23')).toBe(false);
    expect(isLegal(rolled(pinned, 5, 4), '24/19 19/15')).toBe(false);
    const again = rolled(after(rolled(pinned, 2, 1), '24/22 24/23'), 3, 1);
    expect(after(again, '10/7 24/23').pinned.black).toEqual([]);
    expect(after(again, '13/10 10/9').pinned.black).toEqual([15]);
  });

  test('pinning the last checker on its start wins 2, once your own start is empty', () => {
    const win = { winner: 0, points: 2, by: 'pin' };
    expect(after(mahbousa({ 13: 14, 4: 1 }, { 24: 1, 3: 14 }, [3, 2]), '4/1 13/11').result).toEqual(win);
    const waiting = after(mahbousa({ 24: 1, 13: 13, 4: 1 }, { 24: 1, 4: 14 }, [3, 2]), '4/1 13/11');
    expect(waiting.result).toBeNull();
    expect(after(rolled(after(rolled(waiting, 2, 2), '4/2 4/2 4/2 4/2'), 6, 5), '24/18 13/8').result).toEqual(
      win,
    );

    const both = after(rolled(waiting, 3, 1), '4/1 4/3');
    expect(both.result).toEqual({ winner: null, points: 0, by: 'pin' });
    expect(backgammon.outcome(both).places).toEqual([1, 1]);
  });

  test('a checker that is pinned at home still counts as the rearmost', () => {
    const position = mahbousa({ 5: 1, 2: 3 }, { 20: 1, 3: 14 }, [6, 2], {
      pinned: { white: [5], black: [] },
    });
    expect(playsIn(position)).toEqual(['2/0']);
  });
});

describe('٣١', () => {
  const thirtyOne = (white, black, dice, rest) =>
    positionOf(white, black, dice, { variant: 'thirtyOne', ...rest });

  test('the first checker must reach home before a second moves, which may be in the same turn', () => {
    expect(playsIn(thirtyOne({ 24: 15 }, { 24: 15 }, [6, 5]))).toEqual(['24/18 18/13']);
    expect(playsIn(thirtyOne({ 24: 15 }, { 24: 15 }, [6, 6]))).toEqual(['24/18 18/12 12/6 24/18']);
    expect(playsIn(thirtyOne({ 24: 14, 9: 1 }, { 24: 15 }, [4, 2]))).toEqual(['9/5 24/22', '9/5 5/3']);
  });

  test('one checker blocks, and a first checker that is blocked loses the turn', () => {
    expect(playsIn(thirtyOne({ 24: 14, 7: 1 }, { 24: 14, 22: 1 }, [6, 4]))).toEqual(['']);
  });

  test('a game scores the loser’s checkers that are left', () => {
    expect(after(thirtyOne({ 1: 1 }, { 3: 7 }, [2, 1]), '1/0').score).toEqual({ white: 7, black: 0 });
  });
});

describe('a match', () => {
  const lastTurn = (score, matchTo) =>
    after(positionOf({ 1: 1 }, { 3: 14 }, [2, 1], { matchTo, score }), '1/0');

  test('the higher die of the opening roll starts, and plays both numbers', () => {
    const start = backgammon.start(Math.random);
    const random = seededRandom(1);
    const rolls = Array.from({ length: 600 }, () => backgammon.chanceMove(start, random).roll);
    expect(new Set(rolls.map(String)).size).toBe(30);
    expect(rolls.filter(([white, black]) => white === black)).toEqual([]);
    expect(rolled(start, 5, 2)).toMatchObject({ seat: 0, dice: [5, 2] });
    expect(rolled(start, 2, 5)).toMatchObject({ seat: 1, dice: [5, 2] });
  });

  test('goes on from a new board, which the winner starts, until one side has the points', () => {
    const won = lastTurn({ white: 1, black: 2 }, 3);
    expect([backgammon.outcome(won), backgammon.turn(won)]).toEqual([null, CHANCE]);
    expect(rolled(won, 1, 4)).toMatchObject({
      seat: 0,
      checkers: backgammon.start(Math.random).checkers,
      score: { white: 2, black: 2 },
      result: null,
    });
    expect(backgammon.outcome(lastTurn({ white: 2, black: 2 }, 3)).places).toEqual([1, 2]);
  });
});

describe('leaving the bearing off to the server', () => {
  const auto = (position, text) => backgammon.findMove(position, { ...playOf(text), auto: true });

  test('is refused while a checker is outside home or can be hit', () => {
    expect(auto(positionOf({ 7: 1, 6: 5 }, { 3: 15 }, [2, 1]), '7/5 6/5')).toBeUndefined();
    expect(auto(positionOf({ 6: 5 }, { 24: 1, 3: 14 }, [2, 1]), '6/4 6/5')).toBeUndefined();
  });

  test('forces that side’s later turns of the game, each taking off as many as it can', () => {
    const position = positionOf({ 6: 3, 4: 2, 2: 2 }, { 9: 15 }, [6, 1], { matchTo: 3 });
    const theirs = rolled(backgammon.play(position, auto(position, '6/0 6/5')), 2, 1);
    expect(backgammon.forcedMove(theirs)).toBeUndefined();
    const ours = rolled(after(theirs, '9/7 9/8'), 4, 2);
    expect(backgammon.forcedMove(ours)).toEqual(playOf('4/0 2/0'));
    expect(rolled({ ...ours, dice: null, result: { winner: 0 } }, 3, 1).auto).toEqual([]);
  });
});

describe.each(facts.options.variant)('random games of %s', (variant) => {
  test('end, with 15 checkers a side throughout, and never share a point but by a pin', () => {
    const random = seededRandom(2);
    // Each turn is made step by step, as a player makes it on the board.
    function stepByStep(position) {
      let turn = beginTurn(moverBoard(position), position.dice);
      while (!isComplete(turn)) turn = pick(nextSteps(turn), random);
      const found = backgammon.findMove(position, { steps: turn.steps });
      if (!found) throw new Error(`${textOf(turn)} was refused in ${JSON.stringify(position)}`);
      return found;
    }
    function isSound({ checkers: { white, black }, pinned }) {
      const shared = white.flatMap((count, at) =>
        at > OFF && at < BAR && count && black[opposite(at)] ? [at] : [],
      );
      const pins = [...pinned.white, ...pinned.black.map(opposite)].sort((a, b) => a - b);
      return (
        [white, black].every(
          (counts) => Math.min(...counts) >= 0 && counts.reduce((a, b) => a + b) === CHECKERS,
        ) &&
        String(shared) === String(pins) &&
        pinned.white.every((at) => white[at] === 1) &&
        pinned.black.every((at) => black[at] === 1)
      );
    }
    const winners = new Set();
    for (let game = 0; game < 100; game++) {
      const matchTo = game > 0 ? 1 : variant === 'thirtyOne' ? 31 : 5;
      const positions = playOut({ variant, matchTo }, random, stepByStep);
      const { score, result } = positions.at(-1);
      expect(positions.filter((position) => !isSound(position))).toEqual([]);
      if (result.winner !== null) expect(Math.max(score.white, score.black)).toBeGreaterThanOrEqual(matchTo);
      winners.add(result.winner);
    }
    expect([...winners]).toEqual(expect.arrayContaining([0, 1]));
  });
});
