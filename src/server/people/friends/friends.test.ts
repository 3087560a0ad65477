import { expect, test } from 'vitest';
import { MINUTE } from '../../../protocol/constants';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

const listOf = async (player) => (await player.http('GET /friends')).body;
const befriend = async (owner, other) => other.http(`POST /friend-links/${(await listOf(owner)).code}`);

onEachDatabase((start) => {
  test('a past opponent can be asked, and only a friend who has agreed is seen online', async () => {
    const site = await start();
    const [me, other] = [await site.player(), await site.player({ lastName: 'Two' })];
    for (const id of [other.id, me.id, 'nobody'])
      expect((await me.http(`PUT /friends/${id}`)).status).toBe(404);
    await play([me, other], await startGame(me, other), QUICK_WIN.connect4);
    await me.http(`PUT /friends/${other.id}`);
    await other.hears('notification', ({ type }) => type === 'friendRequest');
    expect(await listOf(me)).toMatchObject({ friends: [], sent: [{ userId: other.id }] });
    expect((await me.ask('challenge', { friendId: other.id })).error).toBe('not_friends');

    await other.http(`PUT /friends/${me.id}`);
    expect((await listOf(me)).friends).toEqual([
      { userId: other.id, fullName: 'Player T.', avatar: other.avatar, isOnline: true },
    ]);
    other.close();
    await until(async () => !(await listOf(me)).friends[0].isOnline);
    await other.http(`DELETE /friends/${me.id}`);
    expect(await listOf(me)).toMatchObject({ friends: [], sent: [], received: [] });

    await me.http(`PUT /friends/${other.id}`);
    expect(
      (await other.http('GET /notifications')).body.filter(({ type }) => type === 'friendRequest'),
    ).toHaveLength(1);
  });

  test('a link makes friends at once until it is replaced, and a challenge is for that friend alone', async () => {
    const site = await start();
    const [me, friend, stranger] = [await site.player(), await site.player(), await site.player()];
    const { code } = await listOf(me);
    await befriend(me, friend);
    await me.http('POST /friends/new-link');
    expect((await stranger.http(`POST /friend-links/${code}`)).status).toBe(404);

    const declined = await me.ask('challenge', { friendId: friend.id });
    expect((await stranger.ask('decline-challenge', { roomId: declined.roomId })).error).toBe(
      'room_not_found',
    );
    await friend.ask('decline-challenge', { roomId: declined.roomId });
    await me.hears('game-state', ({ reason }) => reason === 'cancelled');

    const { roomId } = await me.ask('challenge', { friendId: friend.id, gameType: 'xo' });
    expect(await friend.hears('notification', ({ params }) => params.roomId === roomId)).toMatchObject({
      type: 'challenge',
      params: { gameType: 'xo' },
    });
    expect((await stranger.ask('join-room', { roomId })).error).toBe('room_full');
    expect((await stranger.http(`GET /invites/${roomId}`)).body.isOpen).toBe(false);
    expect(await friend.ask('challenge', { friendId: me.id, gameType: 'xo' })).toMatchObject({
      roomId,
      state: { status: 'playing' },
    });
  });

  test('someone you block can never meet, challenge or ask you, and is not told', async () => {
    const site = await start();
    const [me, pest, third] = [await site.player(), await site.player(), await site.player()];
    await befriend(me, pest);
    const last = await startGame(me, pest);
    await play([me, pest], last, QUICK_WIN.connect4);
    await me.http(`PUT /blocks/${pest.id}`);
    await me.ask('find-my-room');
    const heardBefore = me.heard('notification').length;

    expect((await pest.ask('challenge', { friendId: me.id })).error).toBe('not_friends');
    expect([(await pest.http(`PUT /friends/${me.id}`)).status, (await befriend(me, pest)).status]).toEqual([
      200, 200,
    ]);
    expect(await pest.ask('rematch', { roomId: last })).toEqual({ success: true, opponentGone: true });
    expect((await pest.ask('join-room', { roomId: (await me.ask('create-room')).roomId })).error).toBe(
      'room_not_found',
    );
    for (const each of [me, pest]) expect((await each.ask('join-random')).state.status).toBe('waiting');
    await site.pass(MINUTE);
    expect((await third.ask('join-random')).state.status).toBe('playing');

    expect([me.heard('notification').length, me.heard('rematch-offer')]).toEqual([heardBefore, []]);
    expect(await listOf(me)).toMatchObject({ friends: [], received: [], blocked: [{ userId: pest.id }] });
    await me.http(`DELETE /blocks/${pest.id}`);
    expect(await listOf(me)).toMatchObject({ friends: [], received: [], blocked: [] });
  });

  test('only unblocking lifts a block, and each change answers with the real relation', async () => {
    const site = await start();
    const [me, other] = [await site.player(), await site.player()];
    await play([me, other], await startGame(me, other), QUICK_WIN.connect4);
    const relation = async (player, route) => (await player.http(route)).body.relation;
    expect(await relation(me, `PUT /blocks/${other.id}`)).toBe('blocked');
    for (const { status, body } of [await me.http(`PUT /friends/${other.id}`), await befriend(other, me)])
      expect([status, body.code]).toEqual([409, 'PLAYER_BLOCKED']);
    expect((await listOf(me)).blocked).toHaveLength(1);
    expect([
      await relation(me, `DELETE /blocks/${other.id}`),
      await relation(me, `PUT /friends/${other.id}`),
      await relation(other, `PUT /friends/${me.id}`),
      await relation(me, `PUT /friends/${other.id}`),
      await relation(me, `POST /friend-links/${(await listOf(other)).code}.`),
    ]).toEqual(['none', 'sent', 'friend', 'friend', 'friend']);
  });

  test.each([
    ['its maker removes the friend', (me, friend) => me.http(`DELETE /friends/${friend.id}`)],
    ['the friend blocks its maker', (me, friend) => friend.http(`PUT /blocks/${me.id}`)],
    ['its maker cancels it', (me) => me.ask('player-left', { permanent: true })],
  ])('a challenge ends, and the friend is told, when %s', async (_, act) => {
    const site = await start();
    const [me, friend] = [await site.player(), await site.player()];
    await befriend(me, friend);
    const { roomId } = await me.ask('challenge', { friendId: friend.id });
    expect((await friend.http(`GET /invites/${roomId}.`)).body).toMatchObject({ isChallenge: true });
    await act(me, friend);
    expect(await friend.hears('challenge-ended')).toEqual({ roomId });
    expect((await friend.ask('join-room', { roomId })).error).toBe('room_finished');
  });

  test("no reply shows another player's address, and export and deletion cover ratings, friends and offers", async () => {
    const site = await start();
    const [me, other, watcher] = [await site.player(), await site.player(), await site.player()];
    await befriend(me, other);
    await me.http(`PUT /blocks/${watcher.id}`);
    const roomId = await startGame(me, other, { kind: 'random' });
    const seen = [await watcher.ask('watch-room', { roomId }), await watcher.http('GET /live-games')];
    await play([me, other], roomId, QUICK_WIN.connect4);
    await me.ask('rematch', { roomId });
    const { code } = await listOf(me);
    for (const path of [
      '/friends',
      '/users/games',
      `/games/${roomId}`,
      '/users/ratings',
      '/users/leaderboard',
      '/notifications',
      '/users/export',
      `/friend-links/${code}`,
    ]) {
      seen.push(await other.http(`GET ${path}`));
      expect(seen.at(-1).status, path).toBe(200);
    }
    expect(JSON.stringify([seen, other.log, watcher.log])).not.toContain(me.email);

    expect((await me.http('GET /users/export')).body).toMatchObject({
      profile: { ratings: { connect4: { games: 1 } } },
      games: [{ rating: 1662 }],
      friends: { friends: [{ userId: other.id }], blocked: [{ userId: watcher.id }] },
    });
    await me.http('POST /users/delete', { password: PASSWORD });
    for (const table of ['ratings', 'relations', 'rematch_offers']) {
      expect(JSON.stringify(await site.sql.selectFrom(table).selectAll().execute()), table).not.toContain(
        me.id,
      );
    }
    expect((await other.http(`GET /friend-links/${code}`)).status).toBe(404);
    expect((await other.http('GET /users/games')).body.games[0].opponent.fullName).toBe('');
  });
});
