import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { GAME_TYPES, games } from '../../../games';
import { CHANCE, seenBy } from '../../../games/game';
import { seededRandom } from '../../../games/random';
import { bestWord } from '../../../games/words/best-word';
import { spellingsIn } from '../../../games/words/grid-words';
import { positionOf } from '../../../games/words/rules';
import { spareDeal } from '../../../games/words/spare-deals';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { rightMove } from '../../testing/computer';
import { emptyDatabase, startSite } from '../../testing/site';
import { loadRenderer } from './pages';
import { RENDERING } from './pictures';

async function previewOf(site, path) {
  const html = await (await fetch(site.origin + path)).text();
  const [title, image] = ['title', 'image'].map(
    (part) => new RegExp(`og:${part}" content="([^"]*)`).exec(html)[1],
  );
  return { title: title.replace(/[\u2068\u2069]/g, ''), image };
}

async function sizeOfPng(url) {
  const png = Buffer.from(await (await fetch(url)).arrayBuffer());
  return [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
}

function openingOf(gameType) {
  if (gameType === 'words') {
    const start = positionOf(spareDeal('en', seededRandom(1)));
    return [start, games.words.play(start, { path: bestWord(start, spellingsIn(start.words.common)).path })];
  }
  const [game, random] = [games[gameType], seededRandom(1)];
  const start = game.start(random);
  // A move may show nothing until the dice have answered it, so chance moves too.
  let [position, playersMoves] = [start, 0];
  while (game.turn(position) === CHANCE || playersMoves++ === 0) {
    const isChance = game.turn(position) === CHANCE;
    position = game.play(
      position,
      isChance ? game.chanceMove(position, random) : game.legalMoves(position)[0],
    );
  }
  return [start, position];
}

test('a finished game opens with no login, and its preview names the winner and draws the board', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const [a, b] = [await site.guest('<b>Comet'), await site.guest('Pearl')];
  const roomId = await startGame(a, b);
  await play([a, b], roomId, [6]);
  expect((await previewOf(site, `/replay/${roomId}`)).image).toMatch(/share-en/);
  expect((await fetch(`${site.origin}/preview/replay/${roomId}.png`)).status).toBe(404);

  await play([b, a], roomId, QUICK_WIN.connect4);
  const { title, image } = await previewOf(site, `/replay/${roomId.toLowerCase()}.`);
  expect(await previewOf(site, `/match/${roomId}`)).toEqual({ title, image });
  expect(title).toBe('Pearl beat &lt;b&gt;Comet at Connect 4');
  expect(await sizeOfPng(image)).toEqual(['PNG', 1200, 630]);
  expect((await site.http(`GET /games/${roomId}`)).body.moves).toHaveLength(8);
});

test.each(GAME_TYPES)(
  'a preview of %s changes with the position, and no part of it is left unpainted',
  async (gameType) => {
    const { drawBoard } = await loadRenderer();
    const game = games[gameType];
    const [before, after] = openingOf(gameType).map((position) =>
      Buffer.from(new Resvg(drawBoard(gameType, seenBy(game, position, null)), RENDERING).render().pixels),
    );
    expect(before.equals(after)).toBe(false);
    // SVG paints black whatever has no colour.
    expect(after.includes(Buffer.from([0, 0, 0, 255, 0, 0, 0, 255]))).toBe(false);
  },
);

test.each([
  ['en', 'abcdefghijklmnopqrstuvwxyz'],
  ['ar', 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوي'],
])('a Words preview in %s draws each letter, and no two alike', async (language, alphabet) => {
  const { drawBoard } = await loadRenderer();
  const start = positionOf(spareDeal(language, seededRandom(1)));
  const small = { ...RENDERING, fitTo: { mode: 'width', value: 300 } };
  // A font's sign for a missing letter is among them, so no real letter may look like it.
  const pictures = [' ', 'ж', ...alphabet].map((letter) => {
    const svg = drawBoard('words', { ...start, letters: letter.repeat(25) });
    return new Resvg(svg, { ...small, logLevel: 'off' }).render().asPng().toString('base64');
  });
  expect(new Set(pictures.slice(2)).size).toBe(alphabet.length);
  for (const blank of pictures.slice(0, 2)) expect(pictures.slice(2)).not.toContain(blank);
});

test('a shared link gives its own address as og:url, without tokens or tracking', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const host = await site.player({ firstName: 'Layla', lastName: 'Haddad' });
  const { roomId } = await host.ask('create-room');
  const { code } = (await host.http('GET /friends')).body;
  const links = {
    [`/join/${roomId}?lng=ar&fbclid=1`]: `/join/${roomId}?lng=ar`,
    [`/friend/${code}`]: `/friend/${code}?lng=en`,
    '/watch/ABCDEF': '/watch/ABCDEF?lng=en',
    '/watch/GHJKLM': '/watch/GHJKLM?lng=en',
    '/replay/$&': '/replay/$&amp;?lng=en',
    '/analysis/connect4?moves=3,4': '/analysis/connect4?moves=3%2C4&amp;lng=en',
    '/reset-password?token=secret': '/reset-password?lng=en',
    '/about': '/about?lng=en',
  };
  for (const [link, address] of Object.entries(links)) {
    const html = await (await fetch(site.origin + link)).text();
    expect(html.match(/(?<=og:url" content=")[^"]*/g)).toEqual([site.origin + address]);
  }
  expect((await previewOf(site, `/friend/${code}`)).title).toBe('Layla invites you to be friends');
});

test('only a solved puzzle can be shared, and anyone can then try it without being shown its answer', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const solver = await site.guest();
  let puzzle = (await solver.http('GET /puzzles/easy')).body;
  const { id, start } = puzzle;
  const attempt = (tries) => site.http(`POST /shared-puzzles/${id}`, { body: { tries } });
  expect((await solver.http('POST /puzzles/easy/share', { id })).body.code).toBe('PUZZLE_NOT_SOLVED');
  expect((await attempt()).status).toBe(404);

  while (puzzle.status === 'open')
    puzzle = (
      await solver.http('POST /puzzles/easy/moves', { id, ply: puzzle.moves.length, move: rightMove(puzzle) })
    ).body;
  for (let copy = 0; copy < 2; copy++)
    expect((await solver.http('POST /puzzles/easy/share', { id })).status).toBe(200);
  await solver.http('POST /users/delete', {});

  expect((await attempt()).body).toEqual({
    id,
    gameType: 'connect4',
    start,
    winIn: 2,
    moves: [],
    mistakes: 0,
    status: 'open',
  });
  const [first, , second] = puzzle.moves;
  const wrong = games.connect4.legalMoves(start).find((move) => move !== first);
  expect((await attempt([wrong, first, second])).body).toMatchObject({ status: 'solved', mistakes: 1 });
  const { title, image } = await previewOf(site, `/puzzle/${id}`);
  expect([title, await sizeOfPng(image)]).toEqual(['Win in 2 moves. Can you find it?', ['PNG', 1200, 630]]);
});
