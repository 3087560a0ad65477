import { expect, test } from 'vitest';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { scriptComputer } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

const [USUAL, QUICK] = [
  { initial: 300, increment: 5 },
  { initial: 60, increment: 2 },
];
const search = async (player, wish) => (await player.ask('join-random', wish)).state;
const seeksAt = async (site) => (await site.http('GET /lobby')).body.seeks;
const isHeld = (site) =>
  until(() =>
    site.sql.selectFrom('matches').select('id').where('deadline', 'is not', null).executeTakeFirst(),
  );

onEachDatabase((start) => {
  test('the lobby counts who is online and who waits for what, and only the same clock is paired', async () => {
    const site = await start();
    expect((await site.http('GET /lobby')).body).toEqual({ online: 0, seeks: [] });
    const [a, b, c] = [await site.player(), await site.player(), await site.player()];
    await site.connect(a.accessToken);
    await search(a);
    site.clock.now++;
    await search(b, { clock: QUICK, allowGuests: true });
    expect((await site.http('GET /lobby')).body).toEqual({
      online: 3,
      seeks: [
        { gameType: 'connect4', clock: USUAL, rated: true, waiting: 1, openToGuests: 0 },
        { gameType: 'connect4', clock: QUICK, rated: true, waiting: 1, openToGuests: 1 },
      ],
    });
    expect(await search(c, { clock: QUICK })).toMatchObject({
      opponentId: b.id,
      rated: true,
      clocks: { red: 60_000 },
    });
    expect(await seeksAt(site)).toMatchObject([{ clock: USUAL }]);
    expect((await c.ask('join-random', { clock: { initial: 1, increment: 0 } })).error).toBe(
      'invalid_payload',
    );
  });

  test('a guest meets only guests and those who allow them, and never for a rating', async () => {
    const site = await start();
    const [strict, open, guest, another] = [
      await site.player(),
      await site.player(),
      await site.guest(),
      await site.guest(),
    ];
    await search(strict);
    expect(await search(guest)).toMatchObject({ status: 'waiting', rated: false });
    await site.pass(60_000);
    expect((await seeksAt(site)).map(({ rated }) => rated).sort()).toEqual([false, true]);
    expect(await search(another)).toMatchObject({ opponentId: guest.id, rated: false });
    await guest.ask('player-left', { permanent: true });

    await search(open, { gameType: 'xo', allowGuests: true });
    const { roomId, rated, ratings } = await search(guest, { gameType: 'xo' });
    expect([rated, ratings]).toEqual([false, undefined]);
    await play([open, guest], roomId, QUICK_WIN.xo);
    await open.ask('rematch', { roomId });
    expect((await guest.ask('rematch', { roomId })).state.rated).toBe(false);
    expect((await site.http('GET /users/ratings?gameType=xo')).body).toEqual([]);
  });

  test('a page that watches the lobby gets one message for any number of changes, and none for no change', async () => {
    const site = await start();
    const [watcher, a, b] = [await site.guest(), await site.player(), await site.player()];
    expect((await watcher.ask('watch-lobby')).lobby).toEqual({ online: 3, seeks: [], featured: null });
    const roomId = await startGame(a, b, { kind: 'random' });
    await site.pass(1000);
    await watcher.hears('lobby', ({ featured, seeks }) => featured === roomId && seeks.length === 0);

    const heard = watcher.heard('lobby').length;
    await play([a, b], roomId, [0, 1, 0]);
    await site.pass(1000);
    await watcher.ask('unwatch-lobby');
    await a.ask('player-left', { permanent: true });
    await site.pass(1000);
    await watcher.ask('find-my-room');
    expect(watcher.heard('lobby')).toHaveLength(heard);
  });

  test('a player is shown only the seeks that they could take', async () => {
    const site = await start();
    const [waiter, blocked, blocker, far, near] = await Promise.all([1, 2, 3, 4, 5].map(() => site.player()));
    const seenBy = async (player) => (await player.ask('watch-lobby')).lobby.seeks.length;
    await waiter.http(`PUT /blocks/${blocked.id}`, {});
    await blocker.http(`PUT /blocks/${waiter.id}`, {});
    const rating = { rating: 2300, deviation: 50, volatility: 0.06, provisional: 0, games: 30, starts: 0 };
    await site.app.core.db.transaction(({ sql }) =>
      sql
        .insertInto('ratings')
        .values({ ...rating, user_id: far.id, game_type: 'connect4', rated_at: site.clock.now })
        .execute(),
    );
    await search(waiter);
    const viewers = [waiter, blocked, blocker, far, await site.guest(), near];
    expect(await Promise.all(viewers.map(seenBy))).toEqual([0, 0, 0, 0, 0, 1]);

    await site.pass(30_000);
    await far.hears('lobby', ({ seeks }) => seeks.length === 1);
    expect(await search(far)).toMatchObject({ opponentId: waiter.id });
  });

  test.each([false, true])(
    'a search outlives a short drop, unlisted and unpaired meanwhile (shared: %s)',
    async (isShared) => {
      const site = await start();
      const [me, other] = [await site.player(), await site.player()];
      const { roomId } = await search(me);
      if (isShared) await me.ask('invite-to-search', { roomId });
      me.close();
      await isHeld(site);
      await site.pass(40_000);
      expect(await seeksAt(site)).toEqual([]);
      expect((await search(other)).status).toBe('waiting');
      await other.ask('player-left', { permanent: true });

      const back = await site.connect(me.accessToken);
      await back.ask('get-room-state', { roomId });
      await site.pass(60_000);
      expect(await search(other)).toMatchObject({ roomId, status: 'playing', rated: true, away: {} });
    },
  );

  test('a computer game scores during a search, and keeps while the online game is played', async () => {
    const site = await start();
    const [me, other] = [await site.player(), await site.player()];
    const { roomId: queued } = await search(me, { gameType: 'xo' });
    const replies = [3, 4];
    scriptComputer(site, () => replies.shift());
    const { roomId } = await me.ask('start-computer-game', { gameType: 'xo', opponent: 'chick' });
    for (const move of [0, 1]) {
      await me.ask('make-move', { roomId, move });
      await me.hears('computer-state', (state) => state.ply === 2 * move + 2);
    }

    expect(await search(other, { gameType: 'xo' })).toMatchObject({ roomId: queued, status: 'playing' });
    expect((await me.ask('make-move', { roomId, move: 2 })).error).toBe('already_in_game');
    await other.ask('player-left', { roomId: queued, permanent: true });

    await search(me, { gameType: 'xo' });
    await me.ask('make-move', { roomId, move: 2 });
    expect((await me.http('GET /auth/me')).body.score).toBe(1);
  });

  test('a friend who is invited to a search gets a private, unrated game', async () => {
    const site = await start();
    const [host, friend] = [await site.player(), await site.player()];
    const { roomId } = await search(host, { clock: QUICK });
    expect((await friend.ask('join-room', { roomId })).error).toBe('room_not_found');
    await host.ask('invite-to-search', { roomId });
    expect(await seeksAt(site)).toHaveLength(1);
    expect((await site.http(`GET /invites/${roomId}`)).body).toMatchObject({
      isOpen: true,
      inviter: 'Player',
    });
    expect((await friend.ask('join-room', { roomId })).state).toMatchObject({
      kind: 'private',
      rated: false,
      clock: QUICK,
    });
    expect([await seeksAt(site), (await friend.http('GET /live-games')).body]).toEqual([[], []]);
  });

  test('going off to share that invite ends the search, and the link still works', async () => {
    const site = await start();
    const [host, friend] = [await site.player(), await site.guest()];
    const { roomId } = await search(host);
    await host.ask('invite-to-search', { roomId });
    host.close();
    await isHeld(site);
    await site.pass(45_000);
    const back = await site.connect(host.accessToken);
    await expect
      .poll(async () => (await back.ask('find-my-room')).state)
      .toMatchObject({ kind: 'private', status: 'waiting' });
    await site.pass(5 * 60_000);
    expect(await seeksAt(site)).toEqual([]);
    expect((await friend.ask('join-room', { roomId })).state).toMatchObject({
      status: 'playing',
      rated: false,
    });
  });
});
