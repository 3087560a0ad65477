import { expect, test } from 'vitest';
import { findLegalMove, replay } from '../moves';
import { seededRandom, pick } from '../random';
import { START, readFen } from './fen';
import { movesOf } from './movement';
import { movesMeant, sanOf } from './notation';
import { writePgn } from './pgn';
import { chess } from './rules';
import { setUp } from './set-up';

function after(fen, line = '') {
  return (line.match(/\S+/g) ?? []).reduce((position, move) => {
    expect(findLegalMove(chess, position, move), move).toBe(move);
    return chess.play(position, move);
  }, setUp(fen));
}
const allows = (position, move) => findLegalMove(chess, position, move) !== undefined;
const ending = (position) => chess.outcome(position)?.detail;

test.each([
  ['nothing in the way', '4k3/8/8/8/8/8/8/R3K2R w KQ -', true, true],
  ['through check', '4kr2/8/8/8/8/8/8/R3K2R w KQ -', false, true],
  ['through a pawn’s attack', '4k3/8/8/8/8/8/4p3/R3K2R w KQ -', false, false],
  ['into check', '2r1k3/8/8/8/8/8/8/R3K2R w KQ -', true, false],
  ['out of check', '4k3/4r3/8/8/8/8/8/R3K2R w KQ -', false, false],
  ['with only the rooks’ paths attacked', '1r2k2r/8/8/8/8/8/8/R3K2R w KQ -', true, true],
  ['past a piece', '4k3/8/8/8/8/8/8/RN2K2R w KQ -', true, false],
])('castling: %s', (_, fen, short, long) => {
  expect(['e1g1', 'e1c1'].map((move) => allows(after(fen), move))).toEqual([short, long]);
});

test('castling moves the rook, and a right goes with a rook that moves or is taken', () => {
  const fen = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
  expect(after(fen, 'e1g1 e8c8').fen).toBe('2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2');
  expect(after(fen, 'a1a8').fen).toContain(' b Kk ');
});

test('a pawn takes in passing only at once, and not when that would uncover its king', () => {
  const free = '4k3/2p5/8/1P6/8/8/8/K7 b - -';
  expect(after(free, 'c7c5 b5c6').fen).toBe('4k3/8/2P5/8/8/8/8/K7 b - - 0 2');
  expect(allows(after(free, 'c7c5 a1a2 e8e7'), 'b5c6')).toBe(false);
  // Both pawns leave the rank, and neither is pinned by itself.
  const pinned = after('4k3/2p5/8/KP5r/8/8/8/8 b - -', 'c7c5');
  expect([allows(pinned, 'b5c6'), allows(pinned, 'b5b6'), readFen(pinned.fen).enPassant]).toEqual([
    false,
    true,
    null,
  ]);
});

test('a promotion names its piece, and a lesser one can avoid stalemate', () => {
  const fen = '8/5P1k/8/6K1/8/8/8/8 w - -';
  expect(['f7f8', 'f7f8k', 'f7f8p'].some((move) => allows(after(fen), move))).toBe(false);
  expect(after(fen, 'f7f8n').fen).toMatch(/^5N2/);
  const cornered = '8/k1P5/2K5/8/8/8/8/8 w - -';
  expect([ending(after(cornered, 'c7c8q')), ending(after(cornered, 'c7c8r'))]).toEqual([
    'stalemate',
    undefined,
  ]);
});

test('a position counts three times only with the same rights', () => {
  const knights = 'g1f3 g8f6 f3g1 f6g8 ';
  expect(ending(after(START, knights))).toBeUndefined();
  expect(ending(after(START, knights.repeat(2)))).toBe('repetition');

  const [fen, rooks] = ['r3k3/8/8/8/8/8/8/R3K3 w Qq -', 'a1b1 a8b8 b1a1 b8a8 '];
  expect(ending(after(fen, rooks.repeat(2)))).toBeUndefined();
  expect(ending(after(fen, `${rooks.repeat(2)} a1b1`))).toBeUndefined();
  expect(ending(after(fen, `${rooks.repeat(2)} a1b1 a8b8`))).toBe('repetition');

  const kings = 'a5a4 e8e7 a4a5 e7e8 '.repeat(2);
  expect(ending(after('4k3/2p5/8/KP5r/8/8/8/8 b - -', `c7c5 ${kings}`))).toBe('repetition');
  expect(ending(after('4k3/2p5/8/KP6/8/8/8/7r b - -', `c7c5 ${kings}`))).toBeUndefined();
});

test('the hundredth quiet half-move draws, unless it mates', () => {
  const fen = '7k/8/6K1/8/8/8/8/R7 w - - 99 80';
  expect(chess.outcome(after(fen, 'a1a8'))).toEqual({ places: [1, 2], cells: [[0, 7]], detail: 'checkmate' });
  const drawn = after(fen, 'a1a2');
  expect([ending(drawn), chess.legalMoves(drawn), allows(drawn, 'h8g8')]).toEqual(['fifty_moves', [], false]);
});

test.each([
  ['two kings', '4k3/8/8/8/8/8/8/4K3', false, false],
  ['a knight', '4k3/8/8/8/8/8/8/1N2K3', false, false],
  ['two knights', '4k3/8/8/8/8/8/8/1N2K1N1', true, false],
  ['bishops of one colour', '4kb2/8/8/8/8/8/8/2B1K3', false, false],
  ['bishops of both colours', '2b1k3/8/8/8/8/8/8/2B1K3', true, true],
  ['a knight against a pawn', '4k3/7p/8/8/8/8/8/1N2K3', true, true],
  ['a knight against a queen', '3qk3/8/8/8/8/8/8/1N2K3', false, true],
  ['a bishop against a rook', 'r3k3/8/8/8/8/8/8/2B1K3', false, true],
])('who can still mate with %s', (_, rows, white, black) => {
  const position = after(`${rows} w - -`);
  expect([0, 1].map((seat) => chess.canStillWin(position, seat))).toEqual([white, black]);
  expect(ending(position)).toBe(white || black ? undefined : 'insufficient_material');
});

test.each([
  '0000',
  '--',
  'e2e2',
  '',
  'e2',
  'e4',
  'e2e5',
  'e2e4q',
  'e7e5',
  'i2i4',
  'e2e4e5',
  'e2e4\0',
  { from: 'e2', to: 'e4' },
  52,
])('%j is no move', (move) => expect(allows(after(START), move)).toBe(false));

test.each([
  ['nothing in it', ' '],
  ['no king', '8/8/8/8/8/8/8/4K3 w - -'],
  ['a short rank', '4k3/7/8/8/8/8/8/4K3 w - -'],
  ['a pawn on the last rank', 'P3k3/8/8/8/8/8/8/4K3 w - -'],
  ['a king that can be taken', '4k3/4R3/8/8/8/8/8/4K3 w - -'],
])('a FEN with %s is refused', (_, fen) => expect(setUp(fen)).toBeNull());

test('every move of a game is read back from how it is written, and the position stays small', () => {
  const random = seededRandom(3);
  for (let position = chess.start(); !chess.outcome(position);) {
    const [board, moves] = [readFen(position.fen), chess.legalMoves(position)];
    for (const move of moves) expect(movesMeant(board, moves, sanOf(board, move))).toEqual([move]);
    expect(position.reversible.length).toBeLessThanOrEqual(board.quiet);
    position = chess.play(position, pick(moves, random));
  }
});

test.each([
  ['nf3', 'g1f3'],
  [' G1-F3 ', 'g1f3'],
  ['12. Nf3!', 'g1f3'],
  ['0-0-0', 'e1c1'],
  ['bxc3', 'b2c3'],
  ['Bxc3', 'd2c3'],
  ['h8=N', 'h7h8n'],
  ['h8', 'h7h8q h7h8r h7h8b h7h8n'],
  ['Qd4', ''],
  ['c3', ''],
])('typing %j means %j', (text, meant) => {
  const board = readFen('4k3/7P/8/8/8/2p5/1P1B4/R3K1N1 w Q - 0 1');
  expect(movesMeant(board, movesOf(board), text).join(' ')).toBe(meant);
});

test.each([
  ['Bxc4', '', '4k3/8/8/8/2p5/1P6/8/2B1K3'],
  ['BXC4', '', '4k3/8/8/8/2p5/1P6/8/2B1K3'],
  ['B3xc4', '', '4k3/8/8/8/2p5/1P6/8/2B1K3'],
  ['Bb4', '', '4k3/8/8/8/2p5/1P6/8/2B1K3'],
  ['B4', 'b3b4', '4k3/8/8/8/2p5/1P6/8/2B1K3'],
  ['B3-B4', 'b3b4', '4k3/8/8/8/2p5/1P6/8/2B1K3'],
  ['bb4', 'd2b4', '4k3/8/8/8/8/1P6/3B4/4K3'],
  ['bxc4', 'f1c4', '4k3/8/8/8/2p5/8/8/4KB2'],
  ['bc4', 'f1c4', '4k3/8/8/8/8/1P6/8/4KB2'],
  ['bxc4', '', '1r2k3/8/8/8/2p5/1P6/8/1K3B2'],
])('a bishop and a pawn of the b file are not mixed up: %s means %j in %s', (text, meant, fen) => {
  const board = readFen(setUp(fen).fen);
  expect(movesMeant(board, movesOf(board), text).join(' ')).toBe(meant);
});

test.each([
  ['4k3/8/8/8/8/8/8/4K2R', 'w - - 0 1'],
  ['4k3/8/8/8/8/8/8/4K2R b', 'b - - 0 1'],
  ['4k3/8/8/8/8/8/8/4K2R w K', 'w K - 0 1'],
  ['4k3/8/8/8/8/8/8/4K2R w K - 7', 'w K - 7 1'],
  ['4k2R/8/8/8/8/8/8/4K3', 'b - - 0 1'],
])('the FEN %s ends with %s', (fen, fields) => expect(setUp(fen).fen).toBe(`${fen.split(' ')[0]} ${fields}`));

test('a PGN keeps a name inside its tag, and numbers the moves', () => {
  const moves = ['f2f3', 'e7e5', 'g2g4', 'd8h4'];
  expect(ending(replay(chess, chess.start(), moves))).toBe('checkmate');
  expect(writePgn({ White: 'سارة "x"]\n[Result \\', Result: '0-1' }, START, moves)).toBe(
    '[White "سارة \\"x\\"] [Result \\\\"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n',
  );
});
