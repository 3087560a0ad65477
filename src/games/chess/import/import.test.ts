import { expect, test } from 'vitest';
import { MOST_TREE_MOVES, idsOf } from '../../move-tree';
import { withUsualTags, writeTreePgn } from '../pgn';
import { findGames } from './find-games';
import { readGame } from './read-game';
import type { ImportedGame } from './read-game';
import { decodeFile } from './source';

const read = async (text: string) => (await readGame((await findGames(text))[0]!)) as ImportedGame;
const written = ({ tags, start, tree }: ImportedGame) => writeTreePgn(withUsualTags(tags), start.fen, tree);
const movetext = (game: ImportedGame) => written(game).split('\n\n')[1]!.replaceAll('\n', ' ');

const ITALIAN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O';

test.each([
  '1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0',
  'e4 e5 Nf3 Nc6 Bc4 Bc5 o-o',
  '1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 O–O',
  '1. e2-e4 e7-e5, 2. Ng1-f3 Nb8-c6, 3. Bf1-c4 Bf8-c5, 4. 0-0',
  'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1',
  '1. ♙e4 ♟\ufe0fe5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. OO',
  '\ufeff\u200f١. \u202ae٤\u202c e5 ۲. Nf3 2… Nc6 ٣. Bc4\u00a0Bc5 ٤. ٠-٠',
  `[12/03/2026, 14:05] Sara: I won 1-0 :) was e4 best? ${ITALIAN}`,
  `شاهد مباراتي (الأولى):\n\`\`\`\n${ITALIAN} *\n\`\`\`\nما رأيك في Nf3؟`,
  `% an escaped line\r[Event "x"]\r\r*${ITALIAN}*\r`,
])('the moves are read from %j', async (text) => {
  const game = await read(text);
  expect([movetext(game), game.problem]).toEqual([`${ITALIAN} *`, undefined]);
});

test('lines, comments, annotations, arrows and headers come back out', async () => {
  const game = await read(`[White "O'Neil, \\"Sam\\""] [WhiteElo "1600"] [Black “سارة ٢”]
    {Start} 1. e4!? {[%clk 0:03:00] [%cal Ge2e4,Rd2d4]} {جيد ١} (1. d4 d5 (1... Nf6 $14) (1... f5) 2. c4) ({Or} 1. c4+-)
    1... c5 ; sharp
    2. e5 d5 3. exd6 e.p. ½–½`);
  expect(movetext(game)).toBe(
    '{ Start } 1. e4 $5 { [%clk 0:03:00] جيد ١ [%cal Ge2e4,Rd2d4] } ( 1. d4 d5 ( 1... Nf6 $14 ) ( 1... f5 ) 2. c4 ) ' +
      '( { Or } 1. c4 $18 ) 1... c5 { sharp } 2. e5 d5 3. exd6 1/2-1/2',
  );
  expect(game.tags).toEqual({
    White: 'O\'Neil, "Sam"',
    WhiteElo: '1600',
    Black: 'سارة ٢',
    Result: '1/2-1/2',
  });
  expect(written(await read(written(game)))).toBe(written(game));
});

test.each([
  ['1. e4 e5 2. Nf3 is Nc6 best here', '1. e4 e5 2. Nf3 { is Nc6 best here } *'],
  ['1. e4 nice e5 2. Nf3 (my idea) Nc6', '1. e4 { nice } 1... e5 2. Nf3 { (my idea) } 2... Nc6 *'],
])('a remark outside braces becomes a comment: %s', async (text, expected) => {
  expect(movetext(await read(text))).toBe(expected);
});

const FEN = '8/P6k/8/8/8/8/8/K7 w - - 0 40';

test.each([
  [`Look: ${FEN}. Who wins?`, '*'],
  [`https://example.com/analysis/${FEN.replaceAll(' ', '_')}`, '*'],
  [`[SetUp "1"][FEN "${FEN}"] 40. a8=♕`, '40. a8=Q *'],
  [`${FEN}\n40. a8(N) Kg6`, '40. a8=N Kg6 *'],
])('a position is read from %j', async (text, moves) => {
  const game = await read(text);
  expect([game.start.fen, movetext(game)]).toEqual([FEN, moves]);
});

test('games are told apart, with or without headers and results', async () => {
  const games = await findGames(
    `[Event "a"] 1. e4 {never closed\n[Event "b"] 1. d4 1-0 1. c4 e5 2. g3\n1. f4 *\n${FEN}\n${FEN}`,
  );
  expect(games.map(({ tags, movetext }) => tags.get('Event') ?? (movetext.trim() || 'FEN'))).toEqual([
    'a',
    'b',
    '1. c4 e5 2. g3',
    '1. f4 *',
    'FEN',
    'FEN',
  ]);
  expect(await findGames('See you at 5. Bring a board, we play at a1 club.')).toEqual([]);
});

test.each([
  ['1. e4 e5 2. Nf3 Nf3 3. Bc4', 'illegal', 2, 1, 'Nf3', '1. e4 e5 2. Nf3 { Nf3 3. Bc4 } *'],
  ['1. d4 d5 2. Nf3 e6 3. Nd2', 'ambiguous', 3, 0, 'Nd2', '1. d4 d5 2. Nf3 e6 { 3. Nd2 } *'],
  ['1. e4 e5 2. Sf3 Sc6', 'unreadable', 2, 0, 'Sf3', '1. e4 e5 { 2. Sf3 Sc6 } *'],
  ['1. e9 e5', 'unreadable', 1, 0, 'e9', '{ 1. e9 e5 } *'],
  ['1. e4 ee 2. Nf3', 'unreadable', 1, 1, 'ee', '1. e4 { ee 2. Nf3 } *'],
  ['1. e4 -- 2. d4', 'unreadable', 1, 1, '--', '1. e4 { -- 2. d4 } *'],
  ['1. e4 e5 {good 2. Nf3', 'unclosed', 1, 1, '{', '1. e4 e5 { good 2. Nf3 } *'],
  ['1. e4 e5 (1... c5 2. Nf3', 'unclosed', 1, 1, '(', '1. e4 e5 ( 1... c5 2. Nf3 ) *'],
])('%s names its problem and loses nothing', async (pgn, kind, number, side, text, kept) => {
  const game = await read(pgn);
  expect(game.problem).toMatchObject({ kind, number, side, text });
  expect(movetext(game)).toBe(kept);
});

test.each([
  ['1. e4 (1. d4 -- 2. c4) e5', '1. e4 ( 1. d4 { -- 2. c4 } ) 1... e5 *'],
  ['1. e4 e5 (1... Z0 2. d4 (2. c4)) 2. Nf3', '1. e4 e5 { (1... Z0 2. d4 (2. c4)) } 2. Nf3 *'],
])('a null move in a side line of %s is kept as a comment, and is no problem', async (pgn, kept) => {
  const game = await read(pgn);
  expect([game.problem, movetext(game)]).toEqual([undefined, kept]);
});

test.each([
  ['[Variant "Chess960"] 1. e4', 'variant'],
  ['8/8/8/8/8/8/8/K7 w - - 0 1', 'badFen'],
  ['rnbqkbnr/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'badFen'],
  ['23. e4 e5', 'noStart'],
])('%s cannot be opened', async (text, kind) => {
  expect(await read(text)).toMatchObject({ kind });
});

test('a file may be UTF-8, UTF-16 or Latin-1', () => {
  const text = '[White "Réti"]';
  const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
  const files = [Buffer.from(`\ufeff${text}`), Buffer.from(text, 'latin1'), wide, Buffer.from(wide).swap16()];
  expect(files.map(decodeFile)).toEqual([text, text, text, text]);
});

test('deep nesting needs no stack, and the reader pauses and stops at its limit', async () => {
  let pauses = 0;
  const [nested] = await findGames(`1. e4 ${'('.repeat(60_000)}`);
  const game = await readGame(nested!, () =>
    Promise.resolve().then(() => {
      pauses++;
    }),
  );
  expect(game).toMatchObject({ problem: { kind: 'tooLong' } });
  expect(pauses).toBeGreaterThan(100);
  const long = await read('Nf3 Nf6 Ng1 Ng8 '.repeat(MOST_TREE_MOVES / 4 + 1));
  expect(long.problem).toMatchObject({ kind: 'tooLong', number: MOST_TREE_MOVES / 2 + 1 });
  expect(idsOf(long.tree)).toHaveLength(MOST_TREE_MOVES + 1);
});
