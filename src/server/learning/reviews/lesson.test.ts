import { expect, test } from 'vitest';
import { games } from '../../../games';
import { HORIZON } from '../../../games/advice';
import { playThrough, positionsOf, usualStart } from '../../../games/moves';
import { placesFor, winnerOf } from '../../../games/places';
import { pick, seededRandom } from '../../../games/random';
import { winningMoves } from '../../../games/tactics';
import { gradeOf } from '../../../review/grades';
import { lessonOf } from '../../../review/lesson';
import { botFor } from '../../platform/workers/bot-for';
import { judgeMove } from './exact';

const random = seededRandom(17);

function lesson(gameType, moves, { start = usualStart(games[gameType]), winner } = {}) {
  const game = games[gameType];
  const positions = positionsOf(game, start, moves);
  const judged = moves.map((move, ply) => ({
    ply,
    ...judgeMove(
      move,
      botFor(gameType).solveMoves(positions[ply], HORIZON, { random, outOfTime: () => false }),
    ),
  }));
  const played = playThrough(game, start, moves);
  return lessonOf(
    game,
    {
      start,
      ...played,
      places: placesFor(winner ?? winnerOf(game.outcome(played.position)) ?? null),
    },
    judged,
  );
}
const lastOf = (...game) => lesson(...game).moves.at(-1);

test('allowing an open three is the blunder that decides, though the first move had already lost in theory', () => {
  const { moves, summary } = lesson('connect4', [0, 3, 0, 2, 6, 4, 5, 1]);
  expect(moves[0]).toMatchObject({
    before: 'win',
    after: 'loss',
    grade: 'inaccuracy',
    why: { kind: 'tooFar' },
  });
  expect(moves[4]).toMatchObject({
    before: 'loss',
    after: 'loss',
    grade: 'blunder',
    why: { kind: 'doubleThreat', in: 2, reply: 4 },
  });
  expect(moves[4].why.cells.toSorted()).toEqual([
    [5, 1],
    [5, 5],
  ]);
  expect(moves[4].better).toContain(4);
  expect(summary).toMatchObject({ decidedBy: 'move', ply: 4 });
  expect(summary.accuracy.yellow).toBeGreaterThan(summary.accuracy.red);
});

test.each([
  ['connect4', [0, 1, 0, 1, 0, 1, 5], { kind: 'missedWin', in: 1 }],
  ['connect4', [0, 1, 0, 1, 0, 5], { kind: 'missedBlock', reply: 0, cells: [[2, 0]] }],
  ['connect4', [0, 1, 0, 2, 1, 6, 2, 3], { kind: 'underThreat', reply: 3, cells: [[4, 3]] }],
  ['xo', [0, 4, 8, 2], { kind: 'doubleThreat', reply: 6 }],
])('in %s, the last move of %j is a blunder, and why is said', (gameType, moves, why) => {
  expect(lastOf(gameType, moves)).toMatchObject({ grade: 'blunder', why });
});

test('in Nim the fault is leaving the heaps out of balance', () => {
  expect(lastOf('nim', [{ heap: 2, take: 1 }], { start: { heaps: [3, 4, 5], turn: 0 } })).toMatchObject({
    why: { kind: 'balance' },
    better: [{ heap: 0, take: 2 }],
  });
});

test('a Nim move that leaves one heap is said to lose on the spot', () => {
  expect(lastOf('nim', [{ heap: 0, take: 1 }], { start: { heaps: [1, 0, 2], turn: 0 } }).why).toEqual({
    kind: 'forcedLoss',
    in: 1,
  });
});

test('a draw is decided by the last win in sight that was let go', () => {
  const moves = [...'335036331305526444522224552101144000116666'].map(Number);
  expect(lesson('connect4', moves).summary).toMatchObject({ decidedBy: 'move', ply: 31 });
});

test('a slip that was let off does not decide the game, and neither does one nobody could see before a resignation', () => {
  expect(lesson('xo', [0, 3, 5, 4, 8, 1, 2]).summary).toMatchObject({ decidedBy: 'move', ply: 5 });
  expect(lesson('connect4', [0, 3], { winner: 1 }).summary).toMatchObject({ decidedBy: 'ending', ply: null });
  expect(lesson('xo', [4, 0, 8, 2, 1, 7, 3, 5, 6]).summary).toEqual({
    decidedBy: 'nothing',
    ply: null,
    accuracy: { X: 100, O: 100 },
  });
});

test.each(['xo', 'nim', 'connect4'])(
  'in random games of %s, the advice is itself the best, and a win passed up is a blunder',
  (gameType) => {
    const game = games[gameType];
    for (let round = 0; round < (gameType === 'connect4' ? 3 : 30); round++) {
      const [start, moves] = [game.start(random), []];
      for (let at = start; !game.outcome(at); at = game.play(at, moves.at(-1)))
        moves.push(pick(game.legalMoves(at), random));
      const positions = positionsOf(game, start, moves);
      for (const judged of lesson(gameType, moves, { start }).moves) {
        for (const move of judged.better ?? []) expect(gradeOf({ ...judged, move })).toBe('best');
        if (winningMoves(game, positions[judged.ply]).length > 0)
          expect(judged.grade).toBe(judged.ply === moves.length - 1 ? 'best' : 'blunder');
      }
    }
  },
);

test.each([
  [{ lead: 30 }, { lead: 20 }, 'good'],
  [{ lead: 30 }, { lead: -50 }, 'inaccuracy'],
  [{ lead: 30 }, { lead: -300 }, 'blunder'],
  [{ lead: 1500 }, { lead: 1100 }, 'good'],
  [{ lead: 29_999, winIn: 1 }, { lead: 1500 }, 'mistake'],
  [{ lead: 29_999, winIn: 1 }, { lead: 0 }, 'blunder'],
  [{ lead: -1500 }, { lead: -29_998, winIn: -1 }, 'mistake'],
  [{ lead: -300 }, { lead: -29_998, winIn: -1 }, 'blunder'],
])('by estimate, going from %j to %j is graded %s', (before, after, grade) => {
  expect(gradeOf({ move: 'a2a3', best: ['e2e4'], estimate: { before, after } })).toBe(grade);
});
