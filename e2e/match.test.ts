import { expect, refused, test } from './support/fixtures';
import { startAgainst } from './support/online';

test("a match's address gives its player their seat, and leads anyone else to watch or to the replay", async ({
  player,
  visitor,
  rival,
}) => {
  const [me, other, onlooker] = [await player(), await rival(), await rival()];
  const game = await startAgainst(me, other);
  const address = `/match/${game.roomId}`;
  await me.isAt(address);
  await game.play([0, 1]);

  const tab = await me.newTab();
  await tab.goto(`${address.toLowerCase()}.`);
  await tab.isAt(address);
  await expect(tab.pieces).toHaveCount(2);
  await expect(tab.page).toHaveTitle(/^Connect 4 online/);

  const stranger = await visitor({ allow: [refused(409)] });
  await stranger.goto(address);
  await stranger.logIn(onlooker.email);
  await stranger.isAt(`/watch/${game.roomId}`);
  await expect(stranger.pieces).toHaveCount(2);

  await other.ask('player-left', { roomId: game.roomId, permanent: true });
  await stranger.goto(address);
  await stranger.isAt(`/replay/${game.roomId}`);
  const passerBy = await visitor();
  await passerBy.goto(address);
  await passerBy.isAt(`/replay/${game.roomId}`);
  await me.createRoom('xo');
  await tab.goto(address);
  await tab.sees('games:result.resign_win');
  await tab.sees('layout:room.open');
  await tab.isAt(address);
});

test("a waiting room's address is an invite, to a player and to a visitor", async ({
  player,
  visitor,
  rival,
}) => {
  const host = await rival();
  const { roomId } = await host.ask('create-room', { gameType: 'xo' });
  const friend = await player();
  for (const guest of [await visitor(), friend]) {
    await guest.goto(`/match/${roomId}`);
    await guest.isAt(`/join/${roomId}`);
  }
  await friend.button('games:invite.accept').click();
  await friend.isAt(`/match/${roomId}`);
  await host.hears('game-state', ({ status }) => status === 'playing');
});

test('an old result leads to the rematch that followed it', async ({ player, rival }) => {
  const [me, other] = [await player(), await rival()];
  const { roomId, play } = await startAgainst(me, other);
  await play([0, 1]);
  await other.ask('player-left', { roomId, permanent: true });
  await other.ask('get-room-state', { roomId });
  await me.button('games:rematch.offer').click();
  await other.hears('rematch-offer');
  const rematch = await other.ask('rematch', { roomId });
  await me.isAt(`/match/${rematch.roomId}`);
  // A rematch that has only just begun is opened unasked.
  await other.ask('make-move', { roomId: rematch.roomId, move: 3 });

  await me.goto(`/match/${roomId}`);
  await me.button('games:rematch.open').click();
  await me.isAt(`/match/${rematch.roomId}`);
});

test('going back to a computer game that another has replaced leads to the one being played', async ({
  visitor,
  rival,
}) => {
  const elsewhere = await rival();
  const start = async (difficulty) =>
    (await elsewhere.ask('start-computer-game', { difficulty })).state.roomId;
  const [replaced, current] = [await start('easy'), await start('hard')];
  const me = await visitor();
  await me.goto('/login');
  await me.logIn(elsewhere.email);
  await me.isAt('/');
  await me.goto(`/match/${replaced}`);
  await me.isAt(`/match/${current}`);
});

test('a computer game has an address too, which analytics is never told', async ({ player, ownSite }) => {
  const me = await player({ site: await ownSite({ GA_MEASUREMENT_ID: 'G-TEST123' }) });
  await me.page.route('https://www.googletagmanager.com/**', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await me.goto('/game/xo/computer');
  await me.button('layout:consent.yes').click();
  await me.move(4);
  await me.isAtMatch();
  await me.page.reload();
  await expect(me.pieces).toHaveCount(2);

  const sent = () =>
    me.page.evaluate(() => JSON.stringify((window.dataLayer ?? []).map((call) => [...call])));
  await expect.poll(sent).toContain('/match/code');
  expect(await sent()).not.toContain(me.page.url().split('/').at(-1));
});

test('a user stored with only the fields of the specification is signed in, and offered no whole name in a tournament', async ({
  player,
  rival,
}) => {
  const [me, host] = [await player({ details: { firstName: 'Sara', lastName: 'Haddad' } }), await rival()];
  const { body } = await host.http('POST /tournaments', {
    name: 'Class cup',
    gameType: 'xo',
    format: 'arena',
  });
  await me.page.route('**/api/auth/me', () => undefined);
  await me.goto(`/tournaments/${body.id}`);
  await expect(me.field('tournaments:yourName')).toHaveValue('');
  expect(JSON.parse(await me.stored('user'))).toMatchObject({ name: 'Sara Haddad', firstName: '' });
});
