import { dorak } from '../src/server/testing/process';
import { SHORT_PHONE, expect, test } from './support/fixtures';
import { startAgainst } from './support/online';

test('no button takes the place of another, and the question about resigning is safe by keyboard', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player({ viewport: SHORT_PHONE, language: 'ar' }), await rival()];
  const game = await startAgainst(me, other);
  await game.play([3, 3]);
  await expect(me.pieces).toHaveCount(2);
  const reaction = await me.button('games:reactions.luck').boundingBox();
  await other.ask('offer-draw', { roomId: game.roomId });
  const accept = await me.button('games:draw.accept').boundingBox();
  expect(accept.y + accept.height).toBeLessThan(reaction.y);
  expect(await me.button('games:reactions.luck').boundingBox()).toEqual(reaction);

  const resign = me.button('games:resign.action').first();
  for (const key of ['Enter', 'Escape']) {
    await resign.press('Enter');
    await expect(me.button('common:cancel')).toBeFocused();
    await me.page.keyboard.press(key);
    await expect(resign).toBeFocused();
  }
  await resign.press('Enter');
  await me.button('games:resign.action', me.dialog).press('Enter');
  await me.sees('games:result.resign_loss');
  await expect(me.dialog).toBeFocused();
});

test('the countdown never promises a win that your own clock will prevent, and a loss elsewhere is shown', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player(), await rival()];
  const { roomId } = await other.ask('create-room', { clock: { initial: 40, increment: 0 } });
  await me.joinRoom('connect4', roomId);
  await me.sees('games:onlineGame.opponent_turn');
  await other.ask('make-move', { roomId, move: 0 });
  await me.move(1);
  await other.hears('game-state', ({ ply }) => ply === 2);
  await other.ask('make-move', { roomId, move: 0 });
  await other.ask('unfollow-room');
  await me.sees('games:onlineGame.grace_yourMove');

  await me.link('layout:nav.about', me.header).click();
  // The board's page has the banner too, hidden, so only a visible one shows that the board has gone.
  await expect(me.page.locator('[data-room-banner]:visible')).toContainText(/([23]\d|40) seconds left/);
  await (await rival({ user: me.user })).ask('player-left', { permanent: true });
  await expect(me.page.getByRole('alert')).toContainText('You lost your Connect 4 game');
  await me.link('layout:room.open', me.page).click();
  await me.sees('games:result.resign_loss');
  await expect(me.page.getByRole('alert')).toHaveCount(0);
});

test('no rematch is offered against a suspended player', async ({ player, rival, site }) => {
  const [me, other] = [await player(), await rival()];
  await (await startAgainst(me, other)).play([3, 3]);
  expect(await dorak(site.env, 'ban', other.email)).toEqual({ code: 0, output: 'Banned.\n' });
  await expect(me.button('games:invite.newRoom')).toBeVisible();
  await me.sees('common:deletedPlayer');
  await expect(me.button('games:rematch.offer')).toHaveCount(0);
});

test('rated Nim says that leaving loses, and asks before it', async ({ player, rival }) => {
  const me = await player();
  await startAgainst(me, await rival(), { gameType: 'nim', kind: 'random' });
  await expect(me.main).toContainText(/Leaving, or not moving within [12]:\d\d, is a loss/);
  await me.button('games:resign.action').click();
  await me.button('games:resign.action', me.dialog).click();
  await me.sees('games:result.resign_loss');
});

test('Memory keeps both taps made during the pause, and a local game is not lost or played by accident', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player(), await rival()];
  // The layout is secret, so the opponent turns cards over until it misses.
  const { roomId } = await other.ask('create-room', { gameType: 'memory' });
  await me.joinRoom('memory', roomId);
  await me.sees('games:onlineGame.opponent_turn');
  let state;
  for (let card = 0; state?.currentTurn !== 'yellow'; card++) {
    await other.ask('make-move', { roomId, move: card });
    ({ state } = await other.ask('get-room-state', { roomId }));
  }
  await me.move(19);
  await me.control(18).click({ force: true });
  const after = await other.hears('game-state', ({ ply }) => ply === state.ply + 2);
  expect(after.moves.slice(-2)).toEqual([19, 18]);
  await other.ask('player-left', { roomId, permanent: true });

  const saved = (game) => me.page.evaluate((key) => JSON.parse(sessionStorage[key]), `local:${game}`);
  await me.goto('/game/memory/local');
  await me.move(0);
  const { cards } = (await saved('memory')).start;
  const miss = cards.findIndex((face) => face !== cards[0]);
  for (const card of [miss, 18, 19]) await me.control(card).click({ force: true });
  await expect.poll(async () => (await saved('memory')).moves).toEqual([0, miss, 18, 19]);

  await me.goto('/game/connect4/local');
  await me.control(3).focus();
  for (let repeat = 0; repeat < 4; repeat++) await me.page.keyboard.down('Enter');
  await me.page.keyboard.up('Enter');
  await me.button('games:local.restart').click();
  await me.button('common:cancel').click();
  await expect(me.pieces).toHaveCount(1);
});
