// News that reaches a page while it is still reading is newer than what it reads.
import { QUICK_WIN, play, startGame } from '../src/server/testing/client';
import { expect, test } from './support/fixtures';
import { startAgainst } from './support/online';

test('a rematch offer outlasts an older reading of the room, and is found by a later one', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player(), await rival()];
  const game = await startAgainst(me, other, { gameType: 'xo' });
  await game.play(QUICK_WIN.xo);
  await expect(me.button('games:rematch.offer')).toBeVisible();

  const [early, late] = [await me.newTab(), await me.newTab()];
  let deliverReading;
  await early.page.routeWebSocket(/socket\.io/, (page) =>
    page.connectToServer().onMessage((message) => {
      if (message.includes('room_finished')) deliverReading = () => page.send(message);
      else page.send(message);
      if (message.includes('rematch-offer')) deliverReading();
    }),
  );
  await early.goto(`/watch/${game.roomId}`);
  await expect.poll(() => deliverReading).toBeTruthy();
  expect(await other.ask('rematch', { roomId: game.roomId })).toEqual({ success: true });
  await expect(early.button('games:rematch.accept')).toBeVisible();

  await late.goto(`/watch/${game.roomId}`);
  await expect(late.button('games:rematch.accept')).toBeVisible();
  await other.ask('withdraw-rematch');
  await late.sees('games:rematch.lapsed');
});

test('a notification that comes while the list is first loading is in it', async ({ player, rival }) => {
  const me = await player();
  const players = [await rival({ user: me.user }), await rival()];
  const bell = me.header.locator('a[href="/notifications"]');
  await Promise.all([me.page.waitForResponse('**/api/notifications'), me.goto('/friends')]);

  let deliverList;
  await me.page.route(
    '**/api/notifications',
    async (route) => {
      const response = await route.fetch();
      deliverList = () => route.fulfill({ response });
    },
    { times: 1 },
  );
  await bell.click();
  await expect.poll(() => deliverList).toBeTruthy();
  await play(players, await startGame(...players, { gameType: 'xo' }), QUICK_WIN.xo);
  await players[0].hears('notification');
  await deliverList();
  await expect(me.main.getByRole('listitem')).toHaveText([/First Win/]);
});
