import { expect, test } from 'vitest';
import { DAY } from '../../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { beatComputer } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';

const befriend = async (one, other) =>
  one.http(`POST /friend-links/${(await other.http('GET /friends')).body.code}`, {});

onEachDatabase((start) => {
  test('a nickname replaces the real name in everything that others are sent', async () => {
    const site = await start();
    const [child, other] = [
      await site.player({ firstName: 'Secret', lastName: 'Secret' }),
      await site.player(),
    ];
    const changed = await child.http('PUT /users/profile', { nickname: ' Falcon ', avatar: 'owl' });
    expect(changed.body).toMatchObject({ fullName: 'Secret Secret', nickname: 'Falcon', avatar: 'owl' });

    const seen = [];
    const look = async (...routes) => {
      for (const route of routes) seen.push([route, JSON.stringify((await other.http(`GET ${route}`)).body)]);
    };
    const lookAtPage = async (path) => seen.push([path, await (await fetch(site.origin + path)).text()]);
    await befriend(child, other);
    const invite = (await child.ask('create-room')).roomId;
    await look(`/invites/${invite}`, `/friend-links/${(await child.http('GET /friends')).body.code}`);
    await lookAtPage(`/join/${invite}`);
    const roomId = await startGame(child, other, { kind: 'random' });
    await look('/live-games');
    await play([child, other], roomId, QUICK_WIN.connect4);
    await look(
      '/users/leaderboard',
      '/users/leaderboard/friends',
      '/users/ratings',
      '/users/games',
      '/friends',
    );
    await look(
      '/notifications',
      '/recent-games',
      '/users/export',
      `/games/${roomId}`,
      `/players/${child.id}`,
    );
    await lookAtPage(`/replay/${roomId}`);
    for (const [where, text] of [...seen, ['socket', JSON.stringify(other.log)]]) {
      expect(text, where).toContain('Falcon');
      expect(text, where).not.toMatch(/Secret/);
    }

    await child.http('PUT /users/profile', { firstName: 'Plain', lastName: 'Name' });
    expect((await other.http(`GET /players/${child.id}`)).body).toMatchObject({
      fullName: 'Falcon',
      avatar: 'owl',
    });
    await child.http('PUT /users/profile', { nickname: '' });
    expect((await other.http(`GET /players/${child.id}`)).body.fullName).toBe('Plain N.');
    for (const body of [{ nickname: 'x' }, { avatar: 'teapot' }, {}])
      expect((await child.http('PUT /users/profile', body)).status).toBe(400);
  });

  test('a profile has ratings, badges, only public games, and the caller’s own head-to-head', async () => {
    const site = await start();
    const [a, b, stranger] = [await site.player(), await site.player(), await site.guest()];
    const rated = await startGame(a, b, { kind: 'random' });
    await play([a, b], rated, QUICK_WIN.connect4);
    await play([a, b], await startGame(a, b), QUICK_WIN.connect4);
    await play([b, a], await startGame(b, a), QUICK_WIN.connect4);

    const { body } = await b.http(`GET /players/${a.id}`);
    expect(body).toMatchObject({
      score: 10,
      ratings: { connect4: { games: 1, provisional: true } },
      recentGames: [{ roomId: rated, winnerColor: 'red' }],
      headToHead: { win: 1, draw: 0, loss: 2 },
    });
    expect(body.badges).toHaveLength(2);
    expect(JSON.stringify(body)).not.toContain(a.email);
    expect((await stranger.http(`GET /players/${a.id}`)).body.headToHead).toEqual({
      win: 0,
      draw: 0,
      loss: 0,
    });
    expect((await stranger.http('GET /recent-games')).body).toMatchObject([{ roomId: rated }]);
    await stranger.http('POST /users/delete', {});
    expect((await a.http(`GET /players/${stranger.id}`)).status).toBe(404);
  });

  test('the all-time leaderboard outlives the month, and the friends’ one has only you and them', async () => {
    const site = await start();
    const [me, friend, stranger] = [await site.player(), await site.player(), await site.player()];
    await befriend(me, friend);
    for (const player of [stranger, friend, me]) await beatComputer(site, player, 'xo');
    const ids = async (route) => (await me.http(`GET /users/${route}`)).body.map(({ userId }) => userId);
    expect(await ids('leaderboard/friends?period=all')).toEqual([friend.id, me.id]);
    expect((await me.http('GET /users/leaderboard/me?period=all')).body).toMatchObject({ rank: 3, score: 1 });
    await site.jump(40 * DAY);
    expect([await ids('leaderboard?period=monthly'), await ids('leaderboard?period=all')]).toEqual([
      [],
      [stranger.id, friend.id, me.id],
    ]);
  });

  test('a challenger chooses who moves first', async () => {
    const site = await start();
    const [me, friend] = [await site.player(), await site.player()];
    await befriend(me, friend);
    async function starter(side) {
      site.clock.now += 10_000;
      const { roomId } = await me.ask('challenge', { friendId: friend.id, side });
      const { state } = await friend.ask('join-room', { roomId });
      await me.ask('player-left', { permanent: true });
      return state.players.red;
    }
    expect([await starter(), await starter('first'), await starter('second')]).toEqual([
      me.id,
      me.id,
      friend.id,
    ]);
    const drawn = new Set();
    for (let game = 0; game < 8; game++) drawn.add(await starter('random'));
    expect(drawn.size).toBe(2);
  });
});
