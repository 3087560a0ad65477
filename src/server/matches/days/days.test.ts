import { expect, test } from 'vitest';
import { GAME_TYPES } from '../../../games';
import { DAY, HOUR, MINUTE } from '../../../protocol/constants';
import { sweepEndedLogins } from '../../people/auth/logins';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { askComputer, reviewOf } from '../../testing/computer';
import { openGamesOf, peek, startOverDays } from '../../testing/days';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

/** An analysis may still be at work when it is first asked for. */
const ANSWERED = expect.toBeOneOf([200, 202]);

async function befriend(one, other) {
  await other.http(`POST /friend-links/${(await one.http('GET /friends')).body.code}`);
}

onEachDatabase((start) => {
  test('an inviter moves first and leaves, and the friend who comes days later plays on from that move', async () => {
    const site = await start();
    const [host, friend] = [await site.guest(), await site.guest()];
    const { roomId } = await host.ask('create-room', { daysPerMove: 3 });
    expect((await host.ask('make-move', { roomId, move: 3, ply: 0 })).success).toBe(true);
    expect((await host.ask('make-move', { roomId, move: 3 })).error).toBe('not_your_turn');
    host.close();
    await site.jump(6 * DAY);

    const invite = (await site.http(`GET /invites/${roomId}`)).body;
    expect([invite.isOpen, invite.daysPerMove, invite.position[5][3]]).toEqual([true, 3, 'red']);
    expect(await (await fetch(`${site.origin}/join/${roomId}`)).text()).toContain(
      `/preview/join/${roomId}.png`,
    );
    expect((await friend.ask('join-room', { roomId })).state).toMatchObject({
      moves: [3],
      currentTurn: 'yellow',
      myColor: 'yellow',
      pace: 'days',
      daysPerMove: 3,
      turnLeft: 3 * DAY,
      away: {},
    });
    const deadline = new Date(site.clock.now + 3 * DAY).toISOString();
    expect((await openGamesOf(site, friend)).games).toMatchObject([
      { roomId, gameType: 'connect4', isMyTurn: true, deadline, opponent: { userId: host.id } },
    ]);
    expect((await openGamesOf(site, host)).games).toMatchObject([{ roomId, isMyTurn: false, deadline }]);
  });

  test('an invite closes after a week, however late its first move was made', async () => {
    const site = await start();
    const host = await site.guest();
    const { roomId } = await host.ask('create-room', { daysPerMove: 1 });
    await site.jump(7 * DAY - HOUR);
    await host.ask('make-move', { roomId, move: 3 });
    await site.jump(HOUR);
    expect(await peek(host, roomId)).toMatchObject({ status: 'finished', reason: 'cancelled' });
    expect(await openGamesOf(site, host)).toEqual({ games: [], searches: [] });
  });

  test('every game but Memory takes days, and keeps the deal that its inviter saw', async () => {
    const site = await start();
    const [host, friend] = [await site.guest(), await site.guest()];
    for (const gameType of GAME_TYPES.filter((type) => type !== 'memory'))
      for (const side of ['first', 'second']) {
        site.clock.now += 1000;
        const { roomId, state } = await host.ask('create-room', { gameType, side, daysPerMove: 7 });
        expect((await friend.ask('join-room', { roomId })).state.board, gameType).toEqual(state.board);
      }
    const clock = { initial: 60, increment: 0 };
    for (const event of ['create-room', 'join-random'])
      for (const wrong of [{ gameType: 'memory' }, { daysPerMove: 2 }, { daysPerMove: '1' }, { clock }])
        expect((await host.ask(event, { daysPerMove: 1, ...wrong })).error).toBe('invalid_payload');
  });

  test('a socket hears only the games that it has opened, and stays at its live board meanwhile', async () => {
    const site = await start();
    const [me, friend, rival] = [await site.guest(), await site.guest(), await site.guest()];
    const live = await startGame(me, rival);
    await play([me, rival], live, [0, 1]);
    const [opened, other] = [await startOverDays(friend, me), await startOverDays(friend, me)];
    const tab = await site.connect(me.accessToken);
    await tab.ask('get-room-state', { roomId: opened });
    await me.ask('unfollow-room', { roomId: opened });

    for (const roomId of [other, opened]) await friend.ask('make-move', { roomId, move: 3 });
    await until(() => tab.heard('open-games-changed').length === 2);
    expect(tab.heard('game-state').map(({ roomId }) => roomId)).toEqual([opened]);
    await me.hears('game-state', ({ roomId, ply }) => roomId === other && ply === 1);
    expect(me.heard('game-state').filter(({ roomId, ply }) => roomId === opened && ply === 1)).toEqual([]);
    expect((await peek(rival, live)).away).toEqual({});
    expect((await me.ask('find-my-room')).state.roomId).toBe(live);
  });

  test('a move from a stale page is refused', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(me, friend);
    await play([me, friend], roomId, [3, 3]);
    expect((await me.ask('make-move', { roomId, move: 0, ply: 0 })).error).toBe('stale_move');
    expect((await peek(me, roomId)).moves).toEqual([3, 3]);
  });

  test('a player has up to 50 games and 5 searches, and a repeated request opens no other', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const ask = (event, payload) => {
      // The clock moves on so that the socket's allowance of events can refill.
      site.clock.now += 30;
      return me.ask(event, payload);
    };
    const searches = ['xo', 'nim'].flatMap((gameType) =>
      [1, 3, 7].map((daysPerMove) => ({ gameType, daysPerMove })),
    );
    const answers = [];
    for (const search of [...searches, searches[0]]) answers.push(await ask('join-random', search));
    expect(answers.slice(5)).toMatchObject([{ error: 'too_many_searches' }, { roomId: answers[0].roomId }]);

    const repeated = { daysPerMove: 1, requestId: 'a'.repeat(20) };
    const [first, again] = await Promise.all([ask('create-room', repeated), ask('create-room', repeated)]);
    expect(again.roomId).toBe(first.roomId);
    for (let count = 1; count < 50; count++) await ask('create-room', { daysPerMove: 1 });
    const { games, searches: listed } = await openGamesOf(site, me);
    expect([games.length, listed.length]).toEqual([50, 5]);

    const { roomId } = await friend.ask('create-room', { daysPerMove: 1 });
    expect((await ask('create-room', { daysPerMove: 1 })).error).toBe('too_many_games');
    expect((await ask('join-room', { roomId })).error).toBe('too_many_games');
    expect((await friend.ask('join-random', searches[0])).state.status).toBe('waiting');
    expect((await ask('create-room', {})).success).toBe(true);
  });

  test('a public game pairs with someone who has gone, is rated, and is lost when its days run out', async () => {
    const site = await start();
    const [early, late, guest] = [await site.player(), await site.player(), await site.guest()];
    const { roomId } = await early.ask('join-random', { daysPerMove: 1 });
    await early.ask('unfollow-room');
    expect((await guest.ask('join-random', { daysPerMove: 1 })).state.status).toBe('waiting');
    expect((await late.ask('join-random', {})).state.status).toBe('waiting');
    expect((await site.http('GET /lobby')).body.seeks).toHaveLength(1);
    expect((await late.ask('join-random', { daysPerMove: 1 })).state).toMatchObject({ roomId, rated: true });
    expect((await late.http('GET /live-games')).body).toEqual([]);

    await play([early, late], roomId, [3, 3]);
    expect((await late.ask('claim-win', { roomId })).error).toBe('invalid_move');
    await site.jump(DAY - 1);
    expect((await peek(late, roomId)).status).toBe('playing');
    site.clock.now += 1;
    expect((await early.ask('make-move', { roomId, move: 0 })).error).toBe('room_finished');
    const { reason, winner, award } = await peek(late, roomId);
    expect([reason, winner, award.points, award.rating.change > 0]).toEqual(['clock', 'yellow', 5, true]);
  });

  test('a player who keeps calling games off has to wait, so that they cannot empty the queue', async () => {
    const site = await start();
    const [spoiler, host] = [await site.guest(), await site.guest()];
    for (let count = 0; count < 3; count++) {
      const roomId = await startOverDays(host, spoiler, { kind: 'random' });
      await spoiler.ask('player-left', { roomId, permanent: true });
    }
    const { roomId } = await host.ask('join-random', { daysPerMove: 1 });
    expect(await spoiler.ask('join-random', { daysPerMove: 1 })).toMatchObject({ limit: 'call-offs' });
    await site.jump(MINUTE);
    expect((await spoiler.ask('join-random', { daysPerMove: 1 })).roomId).toBe(roomId);
  });

  test('a try that is not a word buys no more days', async () => {
    const site = await start();
    const [one, other] = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(one, other, { kind: 'random', gameType: 'words' });
    await play([one, other], roomId, [{ pass: true }, { pass: true }]);
    await site.jump(DAY - HOUR);
    // Seven letters that wind through the grid are all but never a word.
    const move = { path: [0, 1, 2, 3, 4, 9, 8] };
    expect((await one.ask('make-move', { roomId, move })).accepted).toBe(false);
    expect((await peek(one, roomId)).turnLeft).toBe(HOUR);
    await site.jump(HOUR);
    expect(await peek(other, roomId)).toMatchObject({ reason: 'clock', winner: 'yellow' });
  });

  test('a challenge over days waits beside a live one, and two that cross are one game', async () => {
    const site = await start();
    const [me, friend] = [await site.player(), await site.player()];
    await befriend(me, friend);
    const challenge = { friendId: friend.id, daysPerMove: 3 };
    const { roomId } = await me.ask('challenge', challenge);
    expect((await me.ask('challenge', challenge)).roomId).toBe(roomId);
    await me.ask('make-move', { roomId, move: 3 });
    await me.ask('challenge', { friendId: friend.id });
    expect((await friend.http('GET /challenges')).body.map(({ daysPerMove }) => daysPerMove)).toEqual(
      expect.arrayContaining([3, undefined]),
    );
    expect(friend.heard('challenge-ended')).toEqual([]);
    const crossed = await friend.ask('challenge', { friendId: me.id, daysPerMove: 3 });
    expect(crossed.state).toMatchObject({ roomId, status: 'playing', moves: [3] });
  });

  test('a rematch between friends begins at once, once, and not after a game that was called off', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(me, friend);
    await play([me, friend], roomId, QUICK_WIN.connect4);
    const { state } = await me.ask('rematch', { roomId });
    expect(state).toMatchObject({ status: 'playing', myColor: 'yellow', daysPerMove: 1 });
    expect((await friend.ask('rematch', { roomId })).roomId).toBe(state.roomId);
    await friend.ask('player-left', { roomId: state.roomId, permanent: true });
    expect((await me.ask('rematch', { roomId: state.roomId })).error).toBe('invalid_move');
  });

  test.each(['deletion', 'suspension', 'block'])('a %s settles every open game', async (cause) => {
    const site = await start();
    const [me, friend] = [await site.player(), await site.player()];
    await befriend(me, friend);
    const begun = [await startOverDays(me, friend), await startOverDays(me, friend, { kind: 'random' })];
    for (const roomId of begun) await play([me, friend], roomId, [3, 3]);
    const unbegun = await startOverDays(me, friend);
    const live = await startGame(me, friend);
    await me.ask('challenge', { friendId: friend.id, daysPerMove: 7 });

    if (cause === 'deletion') await me.http('POST /users/delete', { password: PASSWORD });
    if (cause === 'block') await me.http(`PUT /blocks/${friend.id}`);
    if (cause === 'suspension') {
      const admin = await adminOf(site);
      await admin.http(`POST /admin/users/${me.id}/suspend`, { reason: 'Cheating', days: 1 });
      await site.runJobs();
    }
    for (const roomId of begun)
      expect(await peek(friend, roomId)).toMatchObject({ reason: 'resign', winner: 'yellow' });
    for (const roomId of [unbegun, live]) expect((await peek(friend, roomId)).reason).toBe('aborted');
    expect(await site.sql.selectFrom('seats').selectAll().execute()).toEqual([]);
  });

  test('a guest with an open game is kept, and can still log in', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(me, friend, { daysPerMove: 7 });
    for (const guest of [me, friend]) guest.close();
    await until(async () => (await site.sql.selectFrom('presence').selectAll().execute()).length === 0);
    for (let day = 0; day < 36; day += 4) await site.jump(4 * DAY);
    expect((await openGamesOf(site, me)).games).toMatchObject([{ roomId }]);
  });

  test('a guest’s login to an open game outlasts a month in which the site was down, unless it was ended', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(me, friend, { daysPerMove: 7 });
    await friend.http('POST /auth/logout', { refreshToken: friend.refreshToken });
    me.close();
    await until(async () => (await site.sql.selectFrom('presence').selectAll().execute()).length === 0);
    site.clock.now += 35 * DAY;
    // The sweep may well run before the job that keeps guests.
    await site.app.core.db.transaction((tx) => sweepEndedLogins(tx, site.clock.now, 10));
    await site.runJobs();
    expect((await openGamesOf(site, me)).games).toMatchObject([{ roomId }]);
    const body = { refreshToken: friend.refreshToken };
    expect((await site.http('POST /auth/refresh-token', { body })).body.accessToken).toBeUndefined();
  });

  test('the engines refuse a player the current position of their game, and nothing else', async () => {
    const site = await start();
    const [me, friend, stranger] = [await site.guest(), await site.guest(), await site.guest()];
    const gameType = 'xo';
    const old = await startGame(me, friend, { gameType });
    await play([me, friend], old, QUICK_WIN.xo);
    const roomId = await startOverDays(friend, me, { gameType });
    await play([friend, me], roomId, [1, 3, 0]);

    const analyse = async (player, moves, path = '') =>
      (await player.http(`POST /analysis${path}`, { gameType, moves })).status;
    for (const player of [me, friend])
      expect([await analyse(player, [0, 3, 1]), await analyse(player, [1, 3, 0], '/line')]).toEqual([
        409, 409,
      ]);
    expect(await analyse(me, [0, 3, 1], '/permit')).toBe(409);
    expect([await analyse(me, [1, 3]), await analyse(stranger, [0, 3, 1])]).toEqual([ANSWERED, ANSWERED]);
    expect((await askComputer(me, gameType, (await peek(me, roomId)).board)).error).toBe('already_in_game');

    const retry = await me.ask('retry-game', { roomId: old, ply: 3 });
    expect((await me.ask('hint', { roomId: retry.roomId })).error).toBe('already_in_game');
    const earlier = await me.ask('retry-game', { roomId: old, ply: 2 });
    expect((await me.ask('make-move', { roomId: earlier.roomId, move: 1 })).error).toBe('already_in_game');
    expect((await me.ask('make-move', { roomId: earlier.roomId, move: 4 })).success).toBe(true);

    const review = await reviewOf(me, old);
    expect(review.map(({ best }) => best.length > 0)).toEqual([true, true, true, false, true]);
    await me.ask('make-move', { roomId, move: 2 });
    expect(await analyse(me, [0, 3, 1])).toEqual(ANSWERED);
  });
});
