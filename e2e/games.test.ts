import { seededRandom } from '../src/games/random';
import xoBot from '../src/games/xo/bot';
import { QUICK_WIN } from '../src/server/testing/client';
import { expect, refused, test } from './support/fixtures';
import { startAgainst } from './support/online';
import { playInTurn } from './support/visitor';

test('local Connect 4: turns alternate, a full column and a finished game ignore clicks, and a reload keeps it @main', async ({
  player,
}) => {
  const me = await player();
  await me.goto('/games');
  await me.main.getByRole('link', { name: /Play now.*Connect 4/ }).click();
  await me.link('common:modes.local').click();
  await me.isAt('/match/local-connect4');
  await me.control(6).dblclick({ delay: 150 });
  await expect(me.pieces).toHaveCount(1);
  await playInTurn([me], [6, 6, 6, 6, 6]);
  await expect(me.piece(5, 6)).toHaveAttribute('data-piece', 'red');
  await expect(me.piece(4, 6)).toHaveAttribute('data-piece', 'yellow');
  await me.control(6).click({ force: true });
  await me.page.reload();
  await expect(me.pieces).toHaveCount(6);
  await me.move(5);
  await me.button('games:local.undo').click();

  await playInTurn([me], QUICK_WIN.connect4);
  await expect(me.dialog).toBeFocused();
  await expect(me.heading('games:local.won', { number: 1 })).toBeVisible();
  await me.control(3).click({ force: true });
  await expect(me.pieces).toHaveCount(13);
  await me.button('games:playAgain').click();
  await expect(me.pieces).toHaveCount(0);
  await me.sees('games:local.wins', { count: 1 });
});

test('local XO: an occupied cell is ignored, and a full board is a draw', async ({ player }) => {
  const me = await player({ language: 'ar' });
  await me.goto('/game/xo/local');
  await me.move(0);
  await me.control(0).click({ force: true });
  await playInTurn([me], [1, 2, 4, 3, 5, 7, 6, 8]);
  await expect(me.piece(0, 0)).toHaveAttribute('data-piece', 'X');
  await expect(me.dialog).toContainText(me.t('games:result.draw'));
});

test('local Memory: a missed pair stays up before the next flip, then turns back by itself @main', async ({
  player,
}) => {
  const me = await player();
  await me.page.clock.install();
  await me.goto('/game/memory/local');
  await me.move(0);
  await expect(me.button('games:local.undo')).toBeHidden();
  const { cards } = await me.page.evaluate(() => JSON.parse(sessionStorage.getItem('local:memory')).start);
  const odd = cards.findIndex((face) => face !== cards[0]);
  await me.stopClock();
  await playInTurn([me], [odd, 0]);
  await me.page.clock.runFor(1000);
  await expect(me.pieces).toHaveCount(2);
  await me.page.clock.runFor(300);
  await expect(me.pieces).toHaveCount(1);
  await me.control(odd).dblclick();
  await expect(me.pieces).toHaveCount(2);
  await me.page.clock.runFor(2300);
  await expect(me.pieces).toHaveCount(0);
  await expect(me.control(0)).toHaveAccessibleName('Row 1, column 1: face down');
});

test('against the computer: it can move first, a reload resumes the game, and a win scores once', async ({
  player,
  rival,
}) => {
  const me = await player();
  const self = await rival({ user: me.user });
  const [bot, random] = [xoBot(), seededRandom(3)];
  const stored = async () => (await self.ask('resume-computer-game', { gameType: 'xo' })).state;
  await me.goto('/games/xo');
  await me.link('common:modes.computer').click();
  await expect(
    me.link('games:opponents.owl.name'),
    'no points are promised for a win that cannot be had',
  ).not.toContainText('points');
  await me.page.getByRole('switch').check();
  await me.link('games:opponents.chick.name').click();
  await expect(me.announced()).toContainText(/Katkoot.*Your turn/);
  await me.page.reload();
  await expect(me.pieces).toHaveAttribute('data-piece', 'X');

  for (let state = await stored(); state.winner !== state.myColor; state = await stored()) {
    if (state.status === 'finished') {
      await me.button('games:anotherGame').click();
      await expect(me.pieces).toHaveCount(1);
    } else if (state.currentTurn === state.myColor) {
      await expect(me.pieces).toHaveCount(state.ply);
      await me.move(bot.choose(state.board, { opponent: 'owl', random }));
      await self.hears(
        'computer-state',
        ({ roomId, ply, status }) =>
          roomId === state.roomId && (ply === state.ply + 2 || status === 'finished'),
      );
    }
  }
  await expect(me.dialog).toContainText(me.t('games:result.points', { count: 1 }));
  await expect(me.dialog).toContainText(me.t('personality:badges.firstWin.name'));
  await me.page.reload();
  await expect(me.dialog).toContainText(me.t('games:result.win'));
  expect((await self.http('GET /auth/me')).body.score).toBe(1);
});

test('the board is locked while the computer thinks', async ({ player }) => {
  const me = await player();
  await me.page.clock.install();
  await me.goto('/game/connect4/computer');
  await expect(me.heading('games:onlineGame.your_turn')).toBeVisible();
  await me.stopClock();
  await me.move(0);
  await me.sees('games:ai_thinking');
  await me.control(6).click({ force: true });
  await expect(me.pieces).toHaveCount(1);
  await me.page.clock.resume();
  await expect(me.pieces).toHaveCount(2);
});

test('a second click on a column plays if it answers a reply, though the browser counts it as a double click', async ({
  player,
  rival,
}) => {
  const me = await player();
  const game = await startAgainst(me, await rival());
  await game.play([3, 0]);
  await expect(me.control(3)).toBeEnabled();
  // A person needs this long to see the reply.
  await me.page.waitForTimeout(300);
  await me.page.mouse.down({ clickCount: 2 });
  await me.page.mouse.up({ clickCount: 2 });
  await expect.poll(game.movesOnServer).toEqual([3, 0, 3]);
});

test('the room form checks its code, copies with feedback, and goes back to the modes with a buzz', async ({
  player,
}) => {
  const me = await player({ permissions: ['clipboard-read', 'clipboard-write'], allow: [refused(404)] });
  await me.page.addInitScript(() => (navigator.vibrate = (ms) => (window.buzz = ms)));
  await me.joinRoom('connect4', '  ');
  await me.sees('games:room.codeRequired');
  await me.page.getByRole('textbox').fill('zzzzzz');
  await me.page.keyboard.press('Enter');
  await me.sees('games:refusals.room_not_found');

  const code = await me.createRoom('connect4');
  await me.button('games:room.copyCode').click();
  await expect(me.button('common:copied')).toBeVisible();
  expect(await me.page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  await expect(me.button('games:room.copyCode')).toBeVisible();
  await me.button('games:menu.back').click();
  await me.sees('games:returned_to_modes');
  expect(await me.page.evaluate(() => window.buzz)).toBe(50);

  await me.link('layout:room.open', me.page).click();
  await me.button('common:cancel').click();
  await me.isAt('/games/connect4');
  expect(await me.page.evaluate(() => sessionStorage.length)).toBe(0);
  await me.goto('/game/connect4/online');
  await me.isAt('/games/connect4');
});

test('a room that does not exist shows a dialog and returns to the menu', async ({ player }) => {
  const me = await player();
  await me.goto('/about');
  await me.page.evaluate(() => sessionStorage.setItem('roomId', 'ZZZZZZ'));
  await me.goto('/game/xo/online');
  await me.sees('games:onlineGame.room_inactive');
  await me.isAt('/games/xo');
  expect(await me.page.evaluate(() => sessionStorage.getItem('roomId'))).toBeNull();
});

test('out of turn you are told to wait; resigning asks first; an opponent who resigns hands you the win @main', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player(), await rival()];
  let game = await startAgainst(me, other);
  await game.play([3, 3, 3]);
  await other.hears('game-state', ({ ply }) => ply === 3);
  await expect(async () => {
    await me.control(0).click({ force: true });
    await expect(me.text('games:onlineGame.opponent_turn_message')).toBeVisible({ timeout: 500 });
  }).toPass();
  await me.button('games:resign.action').click();
  await me.button('common:cancel').click();
  await me.button('games:resign.action').click();
  await me.button('games:resign.action', me.dialog).click();
  await me.sees('games:result.resign_loss');

  game = await startAgainst(me, other, { gameType: 'xo' });
  await game.play([0, 1]);
  await expect(me.pieces).toHaveCount(2);
  await me.logOut();
  await me.button('common:cancel').click();
  await me.button('games:resign.action').click();
  await other.ask('player-left', { roomId: game.roomId, permanent: true });
  await expect(me.text('games:resign.text')).toBeHidden();
  await expect(me.dialog).toContainText(me.t('games:result.win') + me.t('games:result.resign_win'));
  await me.button('games:exit').click();
  await me.isAt('/games/xo');
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [740, 360],
  [768, 1024],
  [1280, 720],
]) {
  test(`at ${width}×${height} the board, the turn and both clocks fit, and the result covers nothing`, async ({
    player,
    rival,
  }) => {
    const [me, other] = [await player({ viewport: { width, height }, language: 'ar' }), await rival()];
    for (const gameType of ['connect4', 'xo']) {
      const game = await startAgainst(me, other, { gameType, kind: 'random' });
      const board = me.page.locator('.match-board');
      for (const part of [
        board,
        me.heading('games:onlineGame.your_turn'),
        ...(await me.page.getByRole('timer').all()),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.999 });
      }
      await game.play(QUICK_WIN[gameType]);
      await expect(me.heading('games:result.win')).toBeInViewport();
      const [a, b] = [await board.boundingBox(), await me.dialog.boundingBox()];
      expect(a.y + a.height <= b.y || a.x + a.width <= b.x || b.x + b.width <= a.x).toBe(true);
    }
    await me.page.mouse.wheel(0, 150);
    await me.button('games:newOpponent').click();
    await expect(me.heading('games:onlineGame.waiting')).toBeVisible();
    const { roomId } = await other.ask('join-random', { gameType: 'xo' });
    await expect.poll(() => me.page.evaluate(() => scrollY), 'the next game starts in view').toBe(0);
    await other.ask('player-left', { roomId, permanent: true });
  });
}
