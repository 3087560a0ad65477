import { AS_SHIPPED, NETWORK_ERRORS, expect, refused, test } from './support/fixtures';
import { startAgainst } from './support/online';
import { expireAccessTokens } from './support/storage';

test.use(AS_SHIPPED);

test('after a silence that leaves old connections dead, you are back before your grace ends', async ({
  site,
  playerBehindRelay,
  player,
}) => {
  const { relay, me } = await playerBehindRelay({ allow: [...NETWORK_ERRORS, refused(401)] });
  const other = await player();
  await other.joinRoom('connect4', await me.createRoom('connect4'));
  for (const each of [me, other, me]) await each.move(3);
  await expect(other.pieces).toHaveCount(3);

  // The way back must not need an HTTP call, which could be sent down a dead connection.
  expireAccessTokens(site, me.user.id);
  relay.goSilent();
  await other.move(4);
  await expect(other.main).toContainText(/You can claim the win in 0:\d+/);
  await expect(other.announced()).toContainText(other.t('games:onlineGame.opponent_away'));
  await me.sees('games:connection.reconnecting');
  // Its first attempt to come back is swallowed too.
  await expect.poll(relay.swallowedSockets).toBeGreaterThan(0);
  relay.letNewThrough();

  await expect(me.piece(5, 4)).toBeVisible();
  await me.move(0);
  await expect(other.pieces).toHaveCount(5);
  await expect(other.main).not.toContainText('You can claim the win');

  // Its HTTP connections are dead too.
  await me.link('layout:nav.leaderboard', me.header).click();
  await me.sees('personality:leaderboard.yourRank');
});

test('taps made with no connection never replay, and a move that was lost is taken back', async ({
  playerBehindRelay,
  rival,
}) => {
  // Going offline waits for any service worker, which may be stuck loading through the silent relay.
  const { relay, me } = await playerBehindRelay({ serviceWorkers: 'block' });
  const game = await startAgainst(me, await rival());
  await game.play([3, 3]);
  await expect(me.pieces).toHaveCount(2);

  relay.goSilent();
  await me.move(0);
  await expect(me.piece(5, 0), 'your own move shows at once').toBeVisible();
  for (const column of [1, 2]) await me.control(column).click({ force: true });
  await expect(me.pieces).toHaveCount(3);
  await me.page.context().setOffline(true);
  await me.sees('games:refusals.unconfirmed');
  for (const column of [4, 5]) await me.control(column).click({ force: true });

  relay.restore();
  await me.page.context().setOffline(false);
  await me.sees('games:onlineGame.move_lost');
  await expect(me.pieces).toHaveCount(2);
  await me.move(6);
  expect(await me.text('games:onlineGame.move_lost').count(), 'it goes with the move').toBe(0);
  await game.reply(6);
  expect(await game.movesOnServer()).toEqual([3, 3, 6, 6]);
});

test('a seat, a move and a resignation whose replies are lost are unconfirmed, then found to have happened', async ({
  playerBehindRelay,
  rival,
}) => {
  const { relay, me } = await playerBehindRelay();
  const other = await rival();
  const said = await me.watchToasts();
  async function loseReplyTo(act, arrived) {
    relay.loseReplies();
    await act();
    await other.hears('game-state', arrived);
    relay.goDown();
    await me.sees('games:refusals.unconfirmed');
    relay.restore();
    await expect(me.text('games:refusals.unconfirmed')).toBeHidden();
  }

  const { roomId } = await other.ask('create-room');
  await me.openRoomForm('connect4');
  await me.page.getByRole('textbox').fill(`Room code: ${roomId.slice(0, 3)} ${roomId.slice(3)}.`);
  await expect(me.button('games:room.joinAction')).toBeEnabled();
  await loseReplyTo(
    () => me.button('games:room.joinAction').click(),
    ({ status }) => status === 'playing',
  );
  await me.isAtMatch();

  await other.ask('make-move', { roomId, move: 3 });
  await me.sees('games:onlineGame.your_turn');
  await loseReplyTo(
    () => me.move(3),
    ({ ply }) => ply === 2,
  );
  await expect(me.pieces).toHaveCount(2);

  await me.button('games:resign.action').click();
  await loseReplyTo(
    () => me.button('games:resign.action', me.dialog).click(),
    ({ reason }) => reason,
  );
  await me.sees('games:result.resign_loss');
  expect(said).toEqual([]);
});

test('reloading and switching app keep your seat, and two tabs show one game @main', async ({
  player,
  rival,
}) => {
  const me = await player();
  const game = await startAgainst(me, await rival(), { kind: 'random' });
  await game.play([3, 3, 2]);
  expect(await me.page.evaluate(() => Object.keys(sessionStorage).sort())).toEqual([
    'inGame',
    'myColor',
    'playerId',
    'players',
    'roomId',
  ]);
  await Promise.all([
    me.page.waitForRequest('**/api/connect4-leave'),
    me.page.evaluate(() => dispatchEvent(new Event('pagehide'))),
  ]);
  await me.page.reload();
  await expect(me.pieces).toHaveCount(3);

  const devtools = await me.page.context().newCDPSession(me.page);
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await game.reply(2);
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await expect(me.pieces).toHaveCount(4);

  const tab = await me.newTab();
  await tab.findOpponent('connect4');
  await tab.move(6);
  await expect(me.piece(5, 6)).toBeVisible();
  const third = await me.newTab();
  await third.goto('/game/connect4/online');
  await expect(third.pieces).toHaveCount(5);
  await expect(third.page.getByRole('timer')).toHaveText([/^[45]:\d\d$/, /^[45]:\d\d$/]);
});

test('come back too late and you are told how and why it ended', async ({ player, ownSite }) => {
  const site = await ownSite({ GRACE_SECONDS: '2' });
  const [me, other] = [await player({ site, allow: NETWORK_ERRORS }), await player({ site })];
  await other.joinRoom('xo', await me.createRoom('xo'));
  await me.move(4);
  await other.move(0);
  await expect(me.pieces).toHaveCount(2);
  await me.page.context().setOffline(true);
  await other.button('games:absence.claim-win').click();
  await expect(other.dialog).toContainText(other.t('games:result.grace_win'));
  await me.page.context().setOffline(false);
  await expect(me.dialog).toContainText(me.t('games:result.grace_loss'));
  await me.page.reload();
  await expect(me.dialog).toContainText(me.t('games:onlineGame.room_finished'));
  await expect(me.pieces).toHaveCount(2);

  const afterTheTabWasKilled = await me.newTab();
  await afterTheTabWasKilled.goto('/game/xo/online');
  await afterTheTabWasKilled.sees('games:result.grace_loss');
  await afterTheTabWasKilled.goto('/notifications');
  await afterTheTabWasKilled.link('layout:room.open').click();
  await afterTheTabWasKilled.sees('games:result.grace_loss');
});

test('with a signal but no data, local games open, and the connection comes back by itself', async ({
  player,
}) => {
  const me = await player({ allow: NETWORK_ERRORS, serviceWorkers: 'block' });
  await me.page.route('**/api/**', () => undefined);
  await me.goto('/game/xo/local');
  await me.move(4);

  await me.page.route('**/assets/live-*', (route) => route.abort());
  await Promise.all([me.page.waitForEvent('requestfailed'), me.goto('/games')]);
  await Promise.all([me.page.waitForEvent('websocket'), me.page.unrouteAll({ behavior: 'ignoreErrors' })]);
});

test('cancelling a room with no connection says that nothing happened', async ({ player }) => {
  const me = await player({ allow: NETWORK_ERRORS });
  await me.createRoom('xo');
  await me.button('games:room.start').click();
  await expect(me.heading('games:onlineGame.waiting')).toBeVisible();
  await me.page.context().setOffline(true);
  await me.button('common:cancel').click();
  await me.sees('games:refusals.offline');
  await me.isAtMatch();
});

test('with an expired token, two tabs reloading together stay signed in and the game carries on', async ({
  site,
  player,
  rival,
}) => {
  const me = await player({ allow: [refused(401)] });
  const game = await startAgainst(me, await rival());
  await game.play([3, 3]);
  const tab = await me.newTab();
  await tab.goto('/game/connect4/online');
  await expect(tab.pieces).toHaveCount(2);

  expireAccessTokens(site, me.user.id);
  await game.play([0, 0]);
  await Promise.all([me.page.reload(), tab.page.reload()]);
  for (const each of [me, tab]) await expect(each.pieces).toHaveCount(4);
  await tab.move(1);
  await expect(me.piece(5, 1)).toBeVisible();
  expect(await me.stored('accessToken')).not.toBe(me.user.accessToken);
});

test('where websockets are blocked the page says so', async ({ playerBehindRelay }) => {
  const { relay, me } = await playerBehindRelay();
  relay.blockWebsockets();
  await me.openRoomForm('xo', 'random');
  await me.sees('games:connection.blocked');
  await me.goto('/game/xo/online');
  await me.sees('games:connection.blockedText');
  await expect(me.page.locator('.animate-spin')).toHaveCount(0);
  await me.goto('/game/xo/computer');
  await me.sees('games:offline.beforeMoving');
});

test('a network that has carried a game is never said to block them', async ({
  playerBehindRelay,
  rival,
}) => {
  const { relay, me } = await playerBehindRelay();
  await startAgainst(me, await rival());
  relay.blockWebsockets();
  relay.dropAll();
  for (let tries = 0; tries < 4; tries++) await me.page.waitForEvent('websocket');
  await me.sees('games:connection.reconnecting');
  await expect(me.text('games:connection.blocked')).toBeHidden();
});

test('a restart in the middle of a game costs nothing @main', async ({ player, ownSite }) => {
  const site = await ownSite();
  const [me, other] = [
    await player({ site, allow: NETWORK_ERRORS }),
    await player({ site, allow: NETWORK_ERRORS }),
  ];
  await other.joinRoom('xo', await me.createRoom('xo'));
  await me.move(4);
  await other.move(0);
  await expect(me.pieces).toHaveCount(2);
  await site.stop('SIGKILL');
  await me.sees('games:connection.reconnecting');
  await ownSite(site.env);
  await me.move(8);
  await expect(other.pieces).toHaveCount(3);
});
