import { expect, test } from 'vitest';
import { filesOf } from '../../server/platform/workers/game-files';
import { OPPONENTS } from '../game';
import { replay } from '../moves';
import { winnerOf } from '../places';
import { pick, seededRandom } from '../random';
import { Engine } from './engine';
import { START } from './fen';
import { moveOf } from './strengths';
import { knownMoves } from './openings';
import { composePuzzle } from './puzzles';
import { chess } from './rules';
import { setUp } from './set-up';

const engine = new Engine(filesOf('chess'));
const budget = (seed) => ({ random: seededRandom(seed), outOfTime: () => false });

test('the engine and the rules, written apart, find the same moves all through random games', () => {
  const random = seededRandom(1);
  expect(engine.perft(chess.start(), 4)).toBe(197_281);
  for (let game = 0; game < 30; game++) {
    for (let position = chess.start(); !chess.outcome(position);) {
      const moves = chess.legalMoves(position);
      expect(engine.perft(position, 1), position.fen).toBe(moves.length);
      position = chess.play(position, pick(moves, random));
    }
  }
});

test('it promotes to a rook where a queen would stalemate, and counts the moves to mate', () => {
  expect(engine.analyse(setUp('8/k1P5/2K5/8/8/8/8/8 w - -'), { depth: 8 })).toMatchObject({
    line: ['c7c8r', 'a7a6', 'c8a8'],
    mateIn: 2,
  });
});

test('leaving the best moves out finds the next best, and does not spoil a later search', () => {
  const position = setUp('4k3/8/8/1r3n2/8/3B4/8/6KR w - -');
  const bestWithout = (without) => engine.analyse(position, { depth: 6, without }).line[0];
  expect(bestWithout([])).toBe('d3b5');
  expect(bestWithout(['d3b5'])).not.toBe('d3b5');
  expect(bestWithout([])).toBe('d3b5');
  const [only, ...others] = chess.legalMoves(position);
  for (const nodes of [0, 5000])
    expect(engine.analyse(position, { nodes, without: others }).line[0]).toBe(only);
});

test('when losing it takes a repetition that only the game’s past shows', () => {
  const shuffle = ['a1b1', 'g8f6', 'b1a1', 'f6g8'];
  const position = replay(
    chess,
    setUp('6nk/8/8/8/8/8/2QPPP2/R3K3 w - -'),
    [...shuffle, ...shuffle].slice(0, -1),
  );
  expect(engine.analyse(position, { depth: 4 })).toMatchObject({ line: ['f6g8'], score: 0 });
});

test('a position is worth the same with the colours changed', () => {
  const random = seededRandom(2);
  const swap = (text) =>
    text.replace(/[a-z]/gi, (sign) => (sign < 'a' ? sign.toLowerCase() : sign.toUpperCase()));
  for (let position = chess.start(); !chess.outcome(position);) {
    const [rows, turn] = position.fen.split(' ');
    const mirrored = `${swap(rows.split('/').reverse().join('/'))} ${turn === 'w' ? 'b' : 'w'} - -`;
    const [theirs, ours] = [mirrored, `${rows} ${turn} - -`].map((fen) => engine.evaluate(setUp(fen)));
    expect([theirs.plain + 0, theirs.refined + 0]).toEqual([ours.plain + 0, ours.refined + 0]);
    position = chess.play(position, pick(chess.legalMoves(position), random));
  }
});

test.each(OPPONENTS)('%s varies its opening, and mates a bare king with a rook', (opponent) => {
  const firstMoves = Array.from({ length: 12 }, (_, seed) =>
    moveOf(engine, setUp(START), opponent, budget(seed)),
  );
  expect(new Set(firstMoves).size).toBeGreaterThan(2);

  let position = setUp('8/8/8/4k3/8/8/8/R3K3 w - -');
  for (let seed = 0; !chess.outcome(position); seed++) {
    let asked = 0;
    const hurried = { random: seededRandom(seed), outOfTime: () => ++asked > 60 };
    position = chess.play(position, moveOf(engine, position, seed % 2 ? 'falcon' : opponent, hurried));
  }
  expect(chess.outcome(position)).toMatchObject({ places: [1, 2] });
});

test('every known opening is legal for four moves each', () => {
  const plies = (position) =>
    [...new Set(knownMoves(position))].flatMap((move) => {
      expect(chess.legalMoves(position)).toContain(move);
      const rest = plies(chess.play(position, move));
      return rest.length > 0 ? rest.map((count) => count + 1) : [1];
    });
  expect(new Set(plies(chess.start()))).toEqual(new Set([8]));
});

/** By the rules alone, with no help from the engine. */
const matingMoves = (position, within) =>
  chess.legalMoves(position).filter((move) => {
    const next = chess.play(position, move);
    if (chess.outcome(next)) return winnerOf(chess.outcome(next)) !== null;
    return (
      within > 1 &&
      chess.legalMoves(next).every((reply) => matingMoves(chess.play(next, reply), within - 1).length > 0)
    );
  });

test.each([1, 2, 3])('a mate in %i has one solution at each step', (mateIn) => {
  const { start, line } = composePuzzle(engine, mateIn, budget(mateIn));
  expect(line).toHaveLength(2 * mateIn - 1);
  expect(winnerOf(chess.outcome(replay(chess, start, line)))).toBe(chess.turn(start));
  for (let left = mateIn; left > 0; left--) {
    const ply = 2 * (mateIn - left);
    expect(matingMoves(replay(chess, start, line.slice(0, ply)), left)).toEqual([line[ply]]);
  }
});

const CROWDED = [
  'qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ',
  'k7/8/qqqqqqq1/QQQQQQQ1/qqqqqqq1/QQQQQQQ1/8/7K b',
  'rrrrkrrr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RRRRKRRR',
];

test.each(CROWDED)('no search of %s passes its limit, and each gives a legal move', (fen) => {
  const position = setUp(fen);
  const legal = chess.legalMoves(position);
  for (const nodes of [0, 1, 5000]) {
    const analysis = engine.analyse(position, { nodes });
    expect(analysis.nodes).toBeLessThanOrEqual(nodes);
    expect(legal).toContain(analysis.line[0]);
  }
  expect(engine.analyse(position, { outOfTime: () => true }).nodes).toBeLessThan(1024);
  for (const opponent of OPPONENTS)
    expect(legal).toContain(moveOf(engine, position, opponent, { ...budget(1), outOfTime: () => true }));
  expect(engine.proving(100, () => engine.matesWithin(position, 5))).toBeUndefined();
});

test.each([
  ['mates', '6k1/5ppp/8/8/8/8/8/R3K3', 'a1a8'],
  ['takes a free knight before a guarded rook', '4k3/2p5/3r4/8/n7/8/8/3QK3', 'd1a4'],
])('with no time to search it still %s', (_, fen, move) => {
  expect(engine.analyse(setUp(fen), { nodes: 0 }).line).toEqual([move]);
});
