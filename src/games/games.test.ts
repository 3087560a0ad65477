// What must be true of every game. A new one is checked by being in the list.
import { describe, expect, test } from 'vitest';
import { BADGE_TYPES } from '../protocol/badges';
import { botFor } from '../server/platform/workers/bot-for';
import { duel, series, startOf, stepsOf } from './duel';
import { CHANCE, LEVELS, OPPONENTS, boardOf, isSolved, levelsOf, moverOnShow, seatsOf, seenBy } from './game';
import { VERDICTS } from './bot';
import { GAME_TYPES, games } from './index';
import { findLegalMove, positionsOf } from './moves';
import { ladderOf, opponentAt } from './opponents';
import { winnerOf } from './places';
import { pick, seededRandom } from './random';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const budget = (seed) => ({ random: seededRandom(seed), outOfTime: () => false });

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Every position of some random games, each frozen, so that a rule which changes its argument throws. */
function sampleOf(game, bot, count) {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => {
    const positions = [frozen(startOf(game, bot, random))];
    while (!game.outcome(positions.at(-1)) && positions.length <= 3000) {
      const position = positions.at(-1);
      const isChance = game.turn(position) === CHANCE;
      const move = isChance ? game.chanceMove(position, random) : pick(game.legalMoves(position), random);
      positions.push(frozen(game.play(position, frozen(move))));
    }
    return positions;
  });
}

describe.each(GAME_TYPES)('%s', (type) => {
  const game = games[type];
  const bot = botFor(type);
  const levels = levelsOf(game);
  // An engine would use all the time that it is given. A solver is left to finish.
  const patience = { timeChecks: isSolved(game) ? Infinity : 8 };
  const sample = sampleOf(game, bot, 12);
  const open = sample
    .flatMap((positions) => positions.slice(0, -1))
    .filter((position) => game.turn(position) !== CHANCE);

  test('has a colour for each seat, known badges, and points that never fall as levels rise', () => {
    expect(new Set(game.colors).size).toBe(game.colors.length);
    expect(BADGE_TYPES).toEqual(expect.arrayContaining(Object.values(game.badges)));
    expect(levels.slice(0, 3)).toEqual(LEVELS.slice(0, 3));
    expect(levels.includes('perfect')).toBe(isSolved(game));
    const points = levels.map((level) => game.points[level]);
    expect(points).toEqual(points.toSorted((a, b) => a - b));
    expect(bot.solveMoves !== undefined).toBe(isSolved(game));
    expect(bot.estimate !== undefined).toBe(game.review === 'estimated');
    if (game.review === 'equity') expect([bot.compare, bot.luck]).not.toContain(undefined);
    expect(bot.makePuzzle !== undefined).toBe(game.puzzles !== undefined);
  });

  test('has a ladder from the chick to the owl, which climbs through every level', () => {
    const ladder = ladderOf(game);
    expect([ladder[0].id, ladder.at(-1).id]).toEqual([OPPONENTS[0], OPPONENTS.at(-1)]);
    expect(
      ladder.map(({ level }) => level).filter((level, rung) => level !== ladder[rung - 1]?.level),
    ).toEqual(levels);
    expect(ladder.filter(({ level }) => level === 'perfect').length).toBe(Number(isSolved(game)));
  });

  test('begins with the first seat unless the deal picks one, from a start that varies only if it says so', () => {
    const firstMovers = sample.map((positions) =>
      positions.map((each) => moverOnShow(game, each)).find((mover) => mover !== CHANCE),
    );
    expect(new Set(firstMovers)).toEqual(new Set(game.dealPicksStarter ? seatsOf(game, sample[0][0]) : [0]));
    const random = seededRandom(3);
    const starts = sample.map(() => (game.isDealtByBot ? startOf(game, bot, random) : game.start(random)));
    expect(new Set(starts.map((start) => JSON.stringify(start))).size > 1).toBe(game.startVaries === true);
    expect(game.start(seededRandom(1))).toEqual(game.start(seededRandom(1)));
  });

  test('always ends, and has moves exactly until then', () => {
    for (const positions of sample) {
      const { places } = game.outcome(positions.at(-1));
      const teams = game.teams?.(positions[0]) ?? seatsOf(game, positions[0]);
      expect(places).toEqual(teams.map((team) => places[teams.indexOf(team)]));
      expect([...new Set(places)].sort()).toEqual([...new Set(places)].map((_, at) => at + 1));
      expect(game.legalMoves(positions.at(-1))).toEqual([]);
    }
    expect(open.filter((position) => game.legalMoves(position).length === 0)).toEqual([]);
  });

  test('has positions and moves that survive JSON, and takes no junk for a move', () => {
    for (const position of open.slice(0, 300)) {
      const moves = game.legalMoves(position);
      expect(viaJson(position)).toStrictEqual(position);
      expect(moves.map((move) => findLegalMove(game, position, viaJson(move)))).toEqual(moves);
      expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(moves.length);
      const mistyped = typeof moves[0] === 'string' ? [moves[0]] : String(moves[0]);
      for (const junk of [undefined, null, '0', -1, 0.5, true, {}, [], [0], mistyped])
        expect(findLegalMove(game, position, junk)).toBeUndefined();
    }
  });

  test('can be played from what a seat is shown', () => {
    for (const position of sample.flat().slice(0, 600)) {
      const facts = (each) => [
        game.turn(each),
        game.outcome(each),
        game.pause?.(each),
        game.forcedMove?.(each),
      ];
      const isPrivate = game.hasHands && game.forcedMove?.(position) === undefined;
      for (const seat of [...seatsOf(game, position), null]) {
        const view = seenBy(game, position, seat);
        expect(facts(view)).toEqual(facts(position));
        // A player's moves would give their hand away.
        expect(game.legalMoves(view)).toEqual(
          isPrivate && seat !== game.turn(position) ? [] : game.legalMoves(position),
        );
      }
    }
  });

  if (game.playOnView)
    test('lets every seat follow the game from its moves', () => {
      for (const seats of game.tableSizes ?? [2]) {
        const players = Array(seats).fill(ladderOf(game)[1].id);
        const { start, moves } = duel(game, bot, players, seededRandom(seats));
        const positions = positionsOf(game, start, moves);
        for (const seat of [...players.keys(), null])
          for (const [ply, move] of moves.entries()) {
            const [before, after] = positions.slice(ply);
            const sent = viaJson({
              view: game.view(before, seat),
              move: game.viewMove?.(move, seat) ?? move,
              shown: game.shownBy(after, move),
            });
            expect(game.playOnView(sent.view, sent.move, sent.shown)).toEqual(game.view(after, seat));
          }
      }
    });

  if (game.view && (game.hasHands || !game.showsDeal))
    test('shows a watcher nothing of the deal', () => {
      const dealtWith = (seed) => {
        const random = seededRandom(seed);
        let position = game.start(random);
        // Chance may deal before anyone moves, and its last move before then may be an open roll.
        for (
          let next = position;
          game.turn(next) === CHANCE;
          next = game.play(next, game.chanceMove(next, random))
        )
          position = next;
        return JSON.stringify(game.view(position, null));
      };
      expect(new Set(sample.map((_, seed) => dealtWith(seed))).size).toBe(1);
    });

  if (game.fromBoard)
    test('reads its own boards back, and no junk', () => {
      for (const position of sample.flat())
        expect(boardOf(game, game.fromBoard(viaJson(boardOf(game, position))))).toEqual(
          boardOf(game, position),
        );
      for (const junk of [null, 'x', {}, [], [[]], [1, 2, -3], [1, 2, 1e9], ['1', '2', '3']])
        expect(game.fromBoard(junk)).toBeNull();
    });

  // The upper steps of a game with an engine take too long, so there each level meets the one below instead.
  const hasEngine = game.puzzles !== undefined;
  const levelSteps = levels
    .slice(1)
    .map((level, below) => [opponentAt(game, level), opponentAt(game, levels[below])]);
  // Luck takes many games to even out, but a game that has an expert is too slow to be played so often.
  const isQuick = open.length / sample.length < 12 || (game.chanceMove && !levels.includes('expert'));
  const gamesPerStep = isQuick ? 400 : 60;
  const pairs = hasEngine
    ? [
        ...stepsOf(game)
          .slice(0, 3)
          .map((step) => [...step, 60]),
        ...levelSteps.map((step) => [...step, 8]),
      ]
    : stepsOf(game)
        // The owl's step in a game of chance is in the slow tests.
        .slice(0, game.chanceMove ? -1 : undefined)
        .map((step) => [...step, gamesPerStep]);

  test.each(pairs)(
    '%s clearly beats %s in %i games, with legal and varied play',
    (stronger, weaker, count) => {
      const { won, lost, duels } = series(
        game,
        bot,
        [stronger, weaker],
        count,
        seededRandom(count),
        patience,
      );
      // Dice give the weaker side a share of the games, however well the other plays.
      expect(won).toBeGreaterThan((game.chanceMove ? 1.25 : 2) * lost);
      expect(won).toBeGreaterThan(count / 50);
      expect(new Set(duels.map(({ moves }) => JSON.stringify(moves))).size).toBeGreaterThan(count / 2);
      for (const { start, moves } of duels) {
        const positions = positionsOf(game, start, moves);
        const checked = (move, ply) =>
          game.turn(positions[ply]) === CHANCE ? move : findLegalMove(game, positions[ply], move);
        expect(moves.map(checked)).toEqual(moves);
      }
    },
  );

  test('hard can be beaten', () => {
    const random = seededRandom(5);
    const losses = () => series(game, bot, [opponentAt(game, 'hard'), 'owl'], 2, random, patience).lost;
    expect(Array.from({ length: 100 }).some(losses)).toBe(true);
  });

  if (isSolved(game))
    describe('being solved', () => {
      function judge(position) {
        const options = bot.solveMoves(position, 0, budget(1));
        const verdict = VERDICTS.findLast((each) => options.some(({ result }) => result === each));
        return { verdict, best: options.filter(({ result }) => result === verdict).map(({ move }) => move) };
      }
      const valueOf = (position) => ({ loss: -1, draw: 0, win: 1 })[judge(position).verdict];

      function valueAfter(position, move) {
        const [seat, next] = [game.turn(position), game.play(position, move)];
        const outcome = game.outcome(next);
        if (outcome) return winnerOf(outcome) === null ? 0 : winnerOf(outcome) === seat ? 1 : -1;
        return game.turn(next) === seat ? valueOf(next) : 0 - valueOf(next);
      }

      test('a verdict is that of its best moves, and perfect plays one of them even with no time to think', () => {
        for (const [index, position] of open.filter((_, at) => at % 3 === 0).entries()) {
          const moves = game.legalMoves(position);
          const values = moves.map((move) => valueAfter(position, move));
          const { best } = judge(position);
          expect(valueOf(position)).toBe(Math.max(...values));
          expect(best).toEqual(moves.filter((_, at) => values[at] === valueOf(position)));
          const thinking = { ...budget(index), opponent: 'owl', past: [], outOfTime: () => index % 2 === 0 };
          expect(best).toContainEqual(bot.choose(position, thinking));
        }
      });

      test('a win or a loss takes as many moves as it says', () => {
        /** By trying everything: whether `winner` has won after at most so many more moves of their own. */
        function winsWithin(position, winner, moves) {
          const outcome = game.outcome(position);
          if (outcome || moves === 0) return winnerOf(outcome) === winner;
          const isTheirs = game.turn(position) === winner;
          const wins = (move) => winsWithin(game.play(position, move), winner, moves - Number(isTheirs));
          return game.legalMoves(position)[isTheirs ? 'some' : 'every'](wins);
        }
        const counted = new Set();
        for (const position of open.filter((_, at) => at % 7 === 0).slice(0, 40)) {
          for (const { move, result, in: moves } of bot.solveMoves(position, 2, budget(1))) {
            const isWin = result === 'win';
            const winner = isWin ? game.turn(position) : 1 - game.turn(position);
            const soonest = [1, 2].find((most) =>
              winsWithin(game.play(position, move), winner, most - Number(isWin)),
            );
            expect(moves !== null && moves <= 2 ? moves : undefined).toBe(soonest);
            counted.add(`${result} ${soonest}`);
          }
        }
        expect([...counted]).toEqual(expect.arrayContaining(['win 1', 'loss 1']));
      });

      test('is honest about the seats from which perfect can be beaten', () => {
        const random = seededRandom(2);
        for (let round = 0; round < 100; round++) {
          const seat = round % 2;
          expect(judge(game.start(random, seat)).verdict === ['win', 'loss'][seat]).toBe(
            game.winnableFrom.includes(seat),
          );
        }
      });
    });
});

test.each(GAME_TYPES)(
  '%s offers up to five clocks, among them the one for a search that names none',
  (type) => {
    const { clocks } = games[type];
    expect(new Set(clocks.map(([initial]) => initial)).size).toBe(clocks.length);
    expect(clocks.length).toBeLessThanOrEqual(5);
    expect(clocks).toContainEqual([300, 5]);
  },
);
