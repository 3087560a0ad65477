import { expect, test } from 'vitest';
import { CHANCE } from '../game';
import { pick, seededRandom } from '../random';
import { matFormatOf, writeMat } from './mat';
import type { BackgammonMove, BackgammonPosition } from './position';
import { backgammon } from './rules';

const startOf = (options = {}): BackgammonPosition => backgammon.start(Math.random, 0, options);
const names = ['Ann', 'Bob'] as const;
const bodyOf = (mat: string): string[] => mat.split('\n').filter((line) => line && !line.startsWith(';'));

/** A turn is written as its roll and then the points of its steps. */
const turn = (roll: [number, number], ...points: number[]): BackgammonMove[] => [
  { roll },
  { steps: points.flatMap((from, at) => (at % 2 ? [] : [[from, points[at + 1]!] as const])) },
];

function randomMatch(seed: number, matchTo: number) {
  const random = seededRandom(seed);
  const start = startOf({ matchTo });
  const moves: BackgammonMove[] = [];
  const ends: BackgammonPosition[] = [];
  for (let position = start; !backgammon.outcome(position);) {
    const isRoll = backgammon.turn(position) === CHANCE;
    moves.push(
      isRoll ? backgammon.chanceMove!(position, random) : pick(backgammon.legalMoves(position), random),
    );
    position = backgammon.play(position, moves.at(-1)!);
    if (position.result) ends.push(position);
  }
  return { start, moves, ends };
}

test('a single game is a session, with a column for each side, hits, a pass and entering', () => {
  const moves = [
    ...turn([1, 6], 24, 18, 24, 23),
    ...turn([6, 1], 13, 7, 8, 7),
    ...turn([6, 6]),
    ...turn([2, 1], 13, 11, 11, 10),
    ...turn([4, 3], 25, 21, 13, 10),
    { roll: [5, 5] as const },
  ];
  expect(bodyOf(writeMat({ start: startOf(), moves, names, winner: 1 }))).toEqual([
    ' 0 point match',
    ' Game 1',
    ' Ann : 0                               Bob : 0',
    '  1)                                   61: 24/18 24/23',
    '  2) 61: 13/7* 8/7                     66:',
    '  3) 21: 13/11 11/10                   43: 25/21 13/10',
    '                                        Wins 1 point',
  ]);
});

test('a game that was given up before its first turn has its winner only in a tag', () => {
  const mat = writeMat({ start: startOf(), moves: [{ roll: [3, 1] }], names, winner: 1 });
  expect(mat).toContain('; [Result "Bob wins"]');
  expect(mat).not.toContain('Wins');
});

test('each game of a match has the score before it, and no game is worth three', () => {
  let turnsLeftOut = 0;
  for (let seed = 1; seed <= 5; seed++) {
    const { start, moves, ends } = randomMatch(seed, 5);
    const mat = writeMat({ start, moves, names });
    const scores = [start, ...ends.slice(0, -1)].map(
      ({ score }) => `Ann : ${score.white} Bob : ${score.black}`,
    );
    expect(mat.replace(/ +/g, ' ').match(/Ann : \d+ Bob : \d+/g)).toEqual(scores);
    expect(mat.match(/(?<=Wins )\d/g)!.map(Number)).toEqual(ends.map(({ result }) => result!.points));
    expect(mat.match(/and the match/g)).toHaveLength(1);
    const triples = ends.slice(0, -1).filter(({ checkers, result }) => {
      const loser = result!.winner === 0 ? checkers.black : checkers.white;
      return loser[0] === 0 && loser.slice(19).some(Boolean);
    });
    expect(mat.match(/\d\d:/g)).toHaveLength(moves.length / 2 - triples.length);
    turnsLeftOut += triples.length;
  }
  expect(turnsLeftOut).toBeGreaterThan(0);
});

test.each([
  [['a:1 b : 2', 'x\r\n Game 2\u2028'], 'a 1 b 2 : 0|x Game 2 : 0'],
  [['; [Site "x"]', 'Doe, 1500'], '[Site "x"] : 0|Doe 1500 : 0'],
  [['عبد الرحمن بن محمد الطويل', '\u202eسارة'], 'عبد الرحمن بن مح : 0|سارة : 0'],
  [['', ':'], 'White : 0|Black : 0'],
  [['Sam', 'sam'], 'White : 0|Black : 0'],
] as const)('the names %j stay within their line', (given, line) => {
  const body = bodyOf(writeMat({ start: startOf(), moves: [], names: given, tags: { Event: 'a"]\nb' } }));
  expect(body.slice(2).map((each) => each.trim().replace(/ {2,}/, '|'))).toEqual([line]);
});

test('only the usual game can be written, from its start and with a turn played', () => {
  const moves = turn([3, 1], 8, 5, 6, 5);
  expect(matFormatOf(startOf({ matchTo: 3 }), moves)).toBe('mat');
  expect(matFormatOf(startOf(), moves.slice(0, 1))).toBeUndefined();
  expect(matFormatOf(startOf({ variant: 'mahbousa' }), moves)).toBeUndefined();
  expect(matFormatOf(backgammon.play(startOf(), moves[0]!), moves.slice(1))).toBeUndefined();
});
