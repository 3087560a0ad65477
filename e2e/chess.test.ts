import { readFileSync } from 'node:fs';
import { play, startGame } from '../src/server/testing/client';
import { AS_SHIPPED, PHONE, SHORT_PHONE, expect, test } from './support/fixtures';

test.use(AS_SHIPPED);

/** A browser player in a private game against one with no browser, after these moves. */
async function seated({ player, rival }, line, { isBlack = false, clock, ...options } = {}) {
  const me = await player(options);
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const players = isBlack ? [other, self] : [self, other];
  const roomId = await startGame(...players, { gameType: 'chess', clock });
  await play(players, roomId, line.match(/\S+/g) ?? []);
  await me.goto('/game/chess/online');
  await expect(me.pieces.first()).toBeVisible();
  const moves = async () => (await other.ask('get-room-state', { roomId })).state.moves;
  return {
    me,
    other,
    roomId,
    moves,
    reply: (move) => play([other], roomId, [move]),
    hasPlayed: (move) => expect.poll(async () => (await moves()).at(-1)).toBe(move),
  };
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(me, from, to, { isCalledOff = false } = {}) {
  await me.page.mouse.move(...(await centreOf(me.square(from))));
  await me.page.mouse.down();
  await me.page.mouse.move(...(await centreOf(me.square(to))), { steps: 4 });
  if (isCalledOff) {
    await me.page.mouse.down({ button: 'right' });
    await me.page.mouse.up({ button: 'right' });
  }
  await me.page.mouse.up();
}

test('a piece is dragged or clicked to a legal square, and the moves can be stepped through @main', async ({
  player,
  rival,
}) => {
  const { me, reply, hasPlayed } = await seated({ player, rival }, '');
  await drag(me, 'e2', 'e5');
  await expect(me.man('e2')).toBeVisible();
  await drag(me, 'd2', 'd4', { isCalledOff: true });
  await expect(me.page.locator('[data-target]')).toHaveCount(0);
  await drag(me, 'e2', 'e4');
  await hasPlayed('e2e4');
  await reply('f7f5');
  await expect(me.man('f5')).toBeVisible();
  await me.square('e4').click();
  await expect(me.page.locator('[data-target]')).toHaveCount(2);
  await me.square('f5').click();
  await hasPlayed('e4f5');
  await expect(me.page.locator('[data-captured="p"]')).toContainText('+1');

  await me.page.keyboard.press('ArrowLeft');
  await expect(me.man('f5')).toHaveAttribute('data-piece', 'p');
  await me.sees('games:backToGame');
  await reply('e7e5');
  await expect(me.man('f5')).toHaveAttribute('data-piece', 'P');
  await expect(me.announced()).toContainText('pawn to e5');
});

test('on a phone in Arabic the board turns for Black, stays left to right, and offers a lesser promotion', async ({
  player,
  rival,
}) => {
  const { me, hasPlayed } = await seated({ player, rival }, 'a2a3 h7h5 a3a4 h5h4 a4a5 h4h3 a5a6 h3g2 a6b7', {
    isBlack: true,
    language: 'ar',
    viewport: PHONE,
    hasTouch: true,
  });
  const [[left, low], [right, high]] = [await centreOf(me.square('h8')), await centreOf(me.square('a1'))];
  expect([left < right, low > high]).toEqual([true, true]);
  await expect(me.page.locator('.scoresheet')).toHaveCSS('direction', 'ltr');
  for (const name of ['g2', 'h1']) await me.square(name).tap();
  await me.button('chessBoard:kinds.n').tap();
  await hasPlayed('g2h1n');
  await expect(me.announced()).toContainText('يأخذ الرخ في h1، ترقية إلى حصان');
});

test('a premove is played at once, and dropped if it has become illegal', async ({ player, rival }) => {
  const { me, reply, hasPlayed, moves } = await seated({ player, rival }, 'd2d4');
  await drag(me, 'a2', 'a4');
  await me.square('h5').click({ button: 'right', force: true });
  await expect(me.page.locator('[data-premove]'), 'a right click cancels it').toHaveCount(0);
  await drag(me, 'c2', 'c4');
  await expect(me.page.locator('[data-premove="c2c4"]')).toBeAttached();
  await reply('e7e6');
  await hasPlayed('c2c4');

  await drag(me, 'g1', 'f3');
  await expect(me.page.locator('[data-premove="g1f3"]')).toBeAttached();
  await reply('f8b4');
  await me.sees('games:premove.dropped');
  await expect(me.page.locator('[data-check]')).toBeVisible();
  await expect(me.page.locator('[data-premove]')).toHaveCount(0);
  expect(await moves()).toHaveLength(4);
});

/** White gives away everything but the king. */
const TO_BARE_KING =
  'f2f4 e7e5 a2a4 e5f4 g2g3 f4g3 a1a2 g3h2 a4a5 h2g1b h1h6 g7h6 b1a3 f8a3 f1g2 a3b2 ' +
  'e2e3 g1e3 c1b2 e3d2 e1f1 d2a5 g2b7 c8b7 d1f3 b7f3 b2c3 a5c3 a2a5 c3a5 c2c3 a5c3';

test('with a bare king on the board, the countdown, the question and the result all say draw', async ({
  player,
  rival,
}) => {
  const alone = await seated({ player, rival }, TO_BARE_KING, { clock: { initial: 600, increment: 0 } });
  await alone.other.ask('unfollow-room');
  await expect(alone.me.main).toContainText(/It is a draw in \d+ seconds/);

  const { me } = await seated({ player, rival }, TO_BARE_KING, { isBlack: true });
  await me.button('games:resign.action').click();
  await me.sees('chess:cannotWin.warning');
  await me.button('games:resign.action', me.dialog).click();
  await me.sees('games:result.draw');
  await me.sees('chess:cannotWin.resign');
});

test('moves are typed, on an Arabic layout too, or made with the arrow keys', async ({ player }) => {
  const me = await player();
  const { keyboard } = me.page;
  await me.goto('/game/chess/local');
  await expect(me.man('e2')).toBeVisible();
  await keyboard.type('Nf6\n');
  await me.sees('chessBoard:typed.illegal');
  await keyboard.type('Nf3\n');
  await expect(me.man('f3')).toHaveAttribute('data-piece', 'N');

  const devtools = await me.page.context().newCDPSession(me.page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ث', text: 'ث', code: 'KeyE' });
  await keyboard.insertText('٥');
  await keyboard.press('Enter');
  await expect(me.man('e5')).toHaveAttribute('data-piece', 'p');

  await me.square('e2').focus();
  for (const key of ['ArrowLeft', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await keyboard.press(key);
  await expect(me.man('d4')).toHaveAttribute('data-piece', 'P');
});

test('a lost game is reviewed with an arrow, downloaded, and tried again against the engine @main', async ({
  player,
  rival,
}) => {
  const { me, roomId, reply } = await seated({ player, rival }, 'e2e4 e7e5 f1c4 b8c6 d1h5 g8f6', {
    isBlack: true,
    viewport: SHORT_PHONE,
  });
  await reply('h5f7');
  await expect(me.text('chess:won')).toBeInViewport({ ratio: 0.9 });
  await me.goto(`/replay/${roomId}`);
  await me.awaitReview();
  await me.button('review:showTurningPoint').click();
  await expect(me.page.locator('[data-mark]')).toHaveCount(2);
  await expect(me.page.locator('[data-commentary]')).toBeInViewport({ ratio: 0.7 });
  await me.sees('review:estimate.label');

  const [download] = await Promise.all([
    me.page.waitForEvent('download'),
    me.link('games:replay.download').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('4. Qxf7# 1-0');

  await me.button('review:retry').click();
  await me.isAtMatch();
  await expect(me.square('g7')).toHaveAttribute('aria-disabled', 'false');
  await drag(me, 'g7', 'g6');
  await expect(me.page.locator('.scoresheet li')).toHaveCount(2);
});

test('a visitor’s line is reviewed in the browser, and its worst moment is explained and played out', async ({
  visitor,
}) => {
  const me = await visitor({ viewport: PHONE });
  await me.goto('/replay/chess?moves=d2d4,h7h6,c1g5,h6g5&white=Salma');
  await me.page.locator('[data-accuracy]').first().waitFor({ timeout: 90_000 });
  await expect(me.page.locator('[data-opening]')).not.toBeEmpty();
  await me.page.locator('[data-moments] button').first().click();
  await expect(me.page.locator('[data-commentary]')).toContainText(/Salma.*hxg5/);
  await me.button('games:line.show').click();
  await expect(me.man('h6')).toHaveCount(0);
});

test('a chess puzzle is chosen, solved, and offered again after a reload', async ({ player, rival }) => {
  const [me, other] = [await player(), await rival()];
  const { id } = (await other.http('GET /puzzles/daily?gameType=chess')).body;
  const { moves } = (await other.http('POST /puzzles/daily/solution?gameType=chess', { id })).body;
  await me.goto('/puzzles');
  await me.field('puzzles:game').selectOption('chess');
  await me.page.getByRole('tab', { selected: true }).focus();
  for (let ply = 0; ply < moves.length; ply += 2) {
    await expect(me.heading('puzzles:winIn_chess', { count: (moves.length + 1 - ply) / 2 })).toBeVisible();
    await expect(me.square(moves[ply].slice(0, 2))).toHaveAttribute('aria-disabled', 'false');
    await me.page.keyboard.type(`${moves[ply]}\n`);
  }
  await expect(me.heading('puzzles:solved')).toBeVisible();
  await me.page.reload();
  await expect(me.page.locator('[data-check]')).toBeVisible();
});
