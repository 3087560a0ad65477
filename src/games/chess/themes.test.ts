import { describe, expect, it } from 'vitest';
import { readFen } from './fen';
import { boardsOf } from './material';
import { movesOf } from './movement';
import { themeOf } from './themes';
import type { Tactic } from './themes';

function shown(fen: string, moves: string, owed?: number): Tactic | undefined {
  const line = moves.split(' ');
  const boards = boardsOf(readFen(fen), line);
  for (const [at, move] of line.entries()) expect(movesOf(boards[at]!)).toContain(move);
  return themeOf(boards[0]!, line, owed);
}

const brief = (tactic?: Tactic): string | undefined =>
  tactic && [tactic.theme, ...tactic.targets.map(({ kind, square }) => kind + square), tactic.gain].join(' ');

describe('a line that shows a theme', () => {
  it.each([
    ['hanging bg5 3', '6k1/8/7p/6B1/8/8/P7/6K1 b', 'h6g5'],
    ['hanging qg5 8', '6k1/8/7p/6Q1/7P/8/8/6K1 b', 'h6g5 h4g5'],
    ['hanging rh8 5', '3qk2r/6Q1/8/8/8/8/P7/6K1 w', 'g7h8 e8d7 h8d8 d7d8'],
    ['hanging pa2 1', 'r5k1/8/8/8/8/8/P7/6K1 b', 'a8a2'],
    ['fork ke8 ra8 5', 'r3k3/7p/8/3N4/8/8/7P/4K3 w', 'd5c7 e8d7 c7a8'],
    ['fork nc5 ne5 3', '4k3/8/8/2n1n3/8/2P5/3P4/7K w', 'd2d4 c5e6 d4e5'],
    ['fork kh8 qd6 4', '6k1/6p1/3q4/6N1/8/8/7R/7K w', 'h2h8 g8h8 g5f7 h8g8 f7d6'],
    ['pin qe5 ke8 4', '4k3/7p/8/4q3/8/8/5K1P/R7 w', 'a1e1 e5e1 f2e1'],
    ['pin ne5 ke8 3', '4k3/8/3p4/4n3/8/8/5P2/4R1K1 w', 'f2f4 e8d7 f4e5'],
    ['pin pg7 kg8 3', '6k1/6p1/5n2/8/8/5R2/8/6RK w', 'f3f6'],
    ['skewer ke5 qe8 9', '4q3/8/8/4k3/8/8/8/R5K1 w', 'a1e1 e5d5 e1e8'],
    ['discovered qd4 7', '6k1/5ppp/8/8/3q4/3B4/5PPP/3Q1K2 w', 'd3h7 g8h7 d1d4'],
    ['discovered ke8 9', '4k3/q7/8/4N3/8/8/7P/4R2K w', 'e5c6 e8f7 c6a7'],
    ['backRank kg8 0', '6k1/5ppp/8/8/8/8/8/R5K1 w', 'a1a8'],
    ['backRank kg8 0', '3r2k1/5ppp/8/8/8/8/4Q3/4R1K1 w', 'e2e8 d8e8 e1e8'],
  ])('is a %s', (expected, fen, line) => {
    expect(brief(shown(fen, line))).toBe(expected);
  });
});

describe('a line that only looks like a theme', () => {
  it.each([
    ['an even trade', '6k1/8/5n2/3n4/8/2N5/8/6K1 w', 'c3d5 f6d5'],
    ['a trade that is cut short', '6k1/8/5n2/3n4/8/2N5/8/6K1 w', 'c3d5'],
    ['a piece that is bait for mate', '4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w', 'a1a5 e8e1'],
    ['a piece that is won back', '6k1/8/8/n6b/8/8/8/R2R2K1 w', 'a1a5 h5d1'],
    ['a fork whose knight is taken', 'r3k3/8/3b4/3N4/8/8/7P/4K3 w', 'd5c7 d6c7'],
    ['a fork that a check escapes', '7k/3r4/6r1/8/2N5/8/8/1K6 w', 'c4e5 g6g1 b1b2 d7e7'],
    ['a pin that only trades', '4k3/1p6/2n5/8/8/8/8/4KB2 w', 'f1b5 e8e7 b5c6 b7c6'],
    ['a pin that wins nothing', '4k3/1p6/2n5/8/8/8/8/4KB2 w', 'f1b5 e8e7 e1e2'],
    ['a skewer of a defended rook', '4r3/3b4/8/4k3/8/8/8/R5K1 w', 'a1e1 e5d5 e1e8 d7e8'],
    ['a discovered attack that is parried', '6k1/5ppp/8/8/3q4/3B4/5PPP/3Q1K2 w', 'd3e2 d4d1 e2d1'],
    ['a back-rank check with a way out', '6k1/5pp1/7p/8/8/8/8/R5K1 w', 'a1a8 g8h7'],
    ['a mate by two rooks', '6k1/1R6/8/8/8/8/8/R5K1 w', 'a1a8'],
    ['a smothered mate', '6rk/6pp/8/6N1/8/8/8/6K1 w', 'g5f7'],
  ])('%s has none', (_, fen, line) => {
    expect(shown(fen, line)).toBeUndefined();
  });

  it('does not call taking back a gain', () => {
    expect(shown('6k1/8/7p/6B1/8/8/P7/6K1 b', 'h6g5', 3)).toBeUndefined();
  });
});
