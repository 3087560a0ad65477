import { peek, startOverDays } from '../src/server/testing/days';
import { SHORT_PHONE, expect, refused, test } from './support/fixtures';
import { startAgainst } from './support/online';

test('an inviter moves first, a friend answers later, and Home leads from one turn to the next @main', async ({
  guest,
  visitor,
  rival,
}) => {
  const me = await guest({ viewport: SHORT_PHONE });
  await me.openRoomForm('connect4', 'create');
  await me.page.getByRole('radio', { name: '3 days' }).check();
  await me.button('games:room.createAction').click();
  await me.sees('games:days.moveFirst.title');
  await me.move(0);
  await me.control(3).click({ force: true });
  await expect(me.button('games:days.confirm')).toBeInViewport({ ratio: 1 });
  await me.button('games:days.confirm').click();
  await me.sees('games:days.invited.title');
  await expect(me.button('common:share.sendInvite')).toBeInViewport({ ratio: 1 });
  const code = await me.page.locator('output').innerText();
  await me.goto('/');
  await me.sees('main:dashboard.invited');

  const friend = await visitor({ language: 'ar', viewport: SHORT_PHONE });
  await friend.goto(`/join/${code}?lng=ar`);
  await friend.sees('common:daysPerMove', { count: 3 });
  await friend.button('games:invite.play').click();
  await expect(friend.piece(5, 3)).toBeVisible();
  await friend.move(4);
  await friend.control(4).click({ force: true });
  await expect(me.page).toHaveTitle(/^\(1\) /);

  const other = await rival({ details: { firstName: 'Salma' } });
  const second = await startOverDays(other, await rival({ user: me.user }), {
    gameType: 'xo',
    daysPerMove: 7,
  });
  await other.ask('make-move', { roomId: second, move: 4 });
  await expect(me.page).toHaveTitle(/^\(2\) /);
  await me.button('main:dashboard.makeMove').click();
  await me.move(3);
  await me.button('games:days.confirm').click();
  await expect(friend.pieces).toHaveCount(3);
  await me.page.getByRole('button', { name: /Next game: .Salma/ }).click();
  await me.isAt(`/match/${second}`);
  await expect(me.page).toHaveTitle(/^\(1\) /);
});

test('a second tap sends a move in chess, and a word needs none after its button', async ({
  guest,
  rival,
}) => {
  const me = await guest();
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const chess = await startOverDays(self, other, { gameType: 'chess' });
  await me.goto(`/match/${chess}`);
  for (const square of ['e2', 'e4']) await me.square(square).click();
  await me.square('d2').click({ force: true });
  await expect(me.button('games:days.confirm')).toBeVisible();
  await me.square('e4').click({ force: true });
  await expect.poll(async () => (await peek(other, chess)).moves).toEqual(['e2e4']);

  const words = await startOverDays(self, other, { gameType: 'words' });
  await me.goto(`/match/${words}`);
  await me.page.getByRole('textbox').fill((await peek(other, words)).position.letters.slice(0, 4));
  await me.button('wordsBoard:play').click();
  await expect.poll(async () => (await peek(other, words)).ply).toBe(1);
});

test('the analysis board says that it is only this position that is refused', async ({ guest, rival }) => {
  const me = await guest({ allow: [refused(409)] });
  await startOverDays(await rival({ user: me.user }), await rival(), { gameType: 'xo' });
  await me.goto('/analysis/xo');
  await me.sees('games:refusals.inPlay');
});

test('a move from a page that has fallen behind is refused, and its board is corrected', async ({
  guest,
  rival,
}) => {
  const me = await guest();
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const roomId = await startOverDays(self, other);
  let isDeaf = false;
  await me.page.routeWebSocket(/socket\.io/, (client) => {
    client.connectToServer().onMessage((message) => {
      if (!isDeaf || !/^42\["(game-state|moved)"/.test(message)) client.send(message);
    });
  });
  await me.goto(`/match/${roomId}`);
  await me.move(0);
  isDeaf = true;
  await self.ask('make-move', { roomId, move: 3 });
  await other.ask('make-move', { roomId, move: 3 });
  await me.button('games:days.confirm').click();
  await me.sees('games:refusals.stale_move');
  await expect(me.piece(4, 3)).toBeVisible();
  await expect(me.pieces).toHaveCount(2);
});

test('one whose friend has gone may continue later, or claim the win after the grace', async ({
  player,
  rival,
  ownSite,
}) => {
  const site = await ownSite({ GRACE_SECONDS: '2' });
  const me = await player({ site, viewport: SHORT_PHONE });
  for (const choice of ['continue-later', 'claim-win']) {
    const friend = await rival({ site });
    await (await startAgainst(me, friend)).play([3, 3]);
    friend.close();
    await expect(me.button('games:absence.claim-win')).toBeInViewport({ ratio: 1 });
    await me.button(`games:absence.${choice}`).click();
    if (choice === 'claim-win') await me.sees('games:result.grace_win');
    else await me.sees('games:days.daysLeft', { count: 3 });
  }
  await me.goto('/');
  await me.sees('main:dashboard.openGames');
});
