import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { DATABASES, emptyDatabase, onEachDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

onEachDatabase((start) => {
  test('a private room seats its creator first, and takes its code however it is typed', async () => {
    const site = await start();
    const [host, joiner, third] = [await site.player(), await site.player(), await site.player()];
    const { roomId, state } = await host.ask('create-room', { userId: host.id });
    expect(roomId).toMatch(/^[2-9A-HJKMNP-Z]{6}$/);
    expect(state).toMatchObject({
      roomId,
      gameType: 'connect4',
      status: 'waiting',
      board: Array(6).fill(Array(7).fill(null)),
      ply: 0,
      currentTurn: 'red',
      players: { red: host.id, yellow: null },
      myColor: 'red',
      yourColor: 'red',
      opponentId: null,
      opponentColor: 'yellow',
      winner: null,
      winnerColor: null,
      winningPositions: [],
      reason: null,
      clocks: null,
    });
    expect((await host.ask('join-room', { roomId })).state).toMatchObject({
      status: 'waiting',
      myColor: 'red',
    });

    const typed = ` \u200f${roomId.toLowerCase().replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])} `;
    expect((await joiner.ask('join-room', { roomId: typed })).state).toMatchObject({
      status: 'playing',
      myColor: 'yellow',
      opponentId: host.id,
    });
    await host.hears('game-state', (each) => each.opponentId === joiner.id);
    expect(await third.ask('join-room', { roomId })).toEqual({ success: false, error: 'room_full' });
    expect(await third.ask('get-room-state', { roomId })).toEqual({
      success: false,
      error: 'room_not_found',
    });
    expect(JSON.stringify(host.log)).not.toContain(joiner.email);
  });

  test('asking twice, from two tabs at once, makes one entry and never pairs you with yourself', async () => {
    const site = await start();
    const [user, other, third] = [await site.player(), await site.player(), await site.player()];
    const tab = await site.connect(user.accessToken);
    const answers = await Promise.all(
      [user, tab, user, tab].map((each) => each.ask('join-random', { gameType: 'xo' })),
    );
    const { roomId } = answers[0];
    expect(roomId).toHaveLength(12);
    for (const answer of answers)
      expect(answer).toMatchObject({ roomId, state: { status: 'waiting', myColor: 'X' } });

    expect(await other.ask('join-random', { uid: other.id, gameType: 'xo' })).toMatchObject({
      roomId,
      state: { status: 'playing', myColor: 'O' },
    });
    await tab.hears('game-state', ({ status }) => status === 'playing');
    expect((await third.ask('join-random', { gameType: 'xo' })).state.status).toBe('waiting');
    expect((await tab.ask('join-random', { gameType: 'xo' })).roomId).toBe(roomId);
    for (const [event, payload] of [['create-room'], ['join-random', { gameType: 'connect4' }]]) {
      expect((await user.ask(event, payload)).error).toBe('already_in_game');
    }
  });

  test('a crowd that queues at once is paired off exactly', async () => {
    const site = await start();
    const crowd = await Promise.all(Array.from({ length: 12 }, () => site.player()));
    const answers = await Promise.all(crowd.map((each) => each.ask('join-random')));
    expect(new Set(answers.map(({ roomId }) => roomId)).size).toBe(6);
    expect(answers.filter(({ state }) => state.myColor === 'yellow')).toHaveLength(6);
  });

  test('of two joiners at once one is seated, and the other keeps the room they had', async () => {
    const site = await start();
    const [host, ...joiners] = [await site.player(), await site.player(), await site.player()];
    const { roomId } = await host.ask('create-room');
    const own = await Promise.all(joiners.map((joiner) => joiner.ask('create-room')));
    const answers = await Promise.all(joiners.map((joiner) => joiner.ask('join-room', { roomId })));
    expect(answers.map(({ error }) => error).sort()).toEqual(['room_full', undefined]);
    const loser = answers.findIndex(({ error }) => error);
    expect(await joiners[loser].ask('check-room-status', { roomId: null })).toMatchObject({
      isActive: true,
      roomId: own[loser].roomId,
    });
    expect((await host.ask('check-room-status', { roomId: own[1 - loser].roomId })).isActive).toBe(false);
  });

  test('a place in the queue ends a grace after the last socket, but a private room waits 24 hours', async () => {
    const site = await start();
    const [waiter, host, other] = [await site.player(), await site.player(), await site.player()];
    const tab = await site.connect(waiter.accessToken);
    const queued = await waiter.ask('join-random');
    const { roomId } = await host.ask('create-room');
    const isActive = async (id) => (await other.ask('check-room-status', { roomId: id })).isActive;
    waiter.close();
    host.close();
    await until(async () => (await tab.ask('find-my-room')).state.version > queued.state.version);
    expect(await isActive(queued.roomId)).toBe(true);
    tab.close();
    await until(async () => (await site.sql.selectFrom('presence').selectAll().execute()).length === 1);
    expect((await other.ask('join-random')).state.status).toBe('waiting');
    await site.pass(44_999);
    expect(await isActive(queued.roomId)).toBe(true);
    await site.pass(1);
    expect(await isActive(queued.roomId)).toBe(false);

    await site.jump(DAY - 45_001);
    expect(await isActive(roomId)).toBe(true);
    await site.jump(1);
    expect((await other.ask('join-room', { roomId })).error).toBe('room_finished');
  });

  test('an invite shows a first name only, and a creator who is elsewhere is told of the joiner', async () => {
    const site = await start();
    const [host, joiner] = [
      await site.player({ firstName: 'Host' }),
      await site.player({ firstName: 'Joiner' }),
    ];
    const { roomId } = await host.ask('create-room', { gameType: 'xo' });
    const invite = async (token) => (await site.http(`GET /invites/${roomId.toLowerCase()}`, { token })).body;
    expect(await invite()).toEqual({
      roomId,
      gameType: 'xo',
      inviter: 'Host',
      inviterAvatar: host.avatar,
      isOpen: true,
      isPlaying: false,
      isYours: false,
      isChallenge: false,
    });
    expect((await invite(host.accessToken)).isYours).toBe(true);

    await host.ask('unfollow-room');
    await joiner.ask('join-room', { roomId });
    expect(await host.hears('notification')).toMatchObject({
      type: 'guestArrived',
      message: '\u2068Joiner\u2069 joined your XO room.',
    });
    expect(await invite()).toMatchObject({ isOpen: false, inviter: null });
    expect((await invite()).isOver).toBeUndefined();
    await play([host, joiner], roomId, QUICK_WIN.xo);
    expect(await invite()).toMatchObject({ isOpen: false, isPlaying: false, isOver: true });
  });

  test('failed look-ups of every kind share one throttle, which spares your own room', async () => {
    const site = await start();
    const [user, other, host] = [await site.player(), await site.player(), await site.player()];
    const open = await host.ask('create-room');
    const roomId = await startGame(user, other);
    for (let round = 0; round < 4; round++) {
      for (const event of ['join-room', 'get-room-state', 'check-room-status', 'make-move'])
        await user.ask(event, { roomId: 'ZZZZZZ', column: 0 });
      expect((await user.http('GET /invites/ZZZZZZ')).status).toBe(404);
    }
    expect((await user.ask('check-room-status', { roomId: open.roomId })).error).toBe('rate_limited');
    expect((await user.http('GET /invites/ZZZZZZ')).status).toBe(429);
    await play([user, other], roomId, [0, 1]);
    await site.pass(MINUTE);
    expect((await user.ask('join-room', { roomId: 'ZZZZZZ' })).error).toBe('room_not_found');
  });
});

if (DATABASES.includes('postgres'))
  test('two who cross into each other’s rooms or searches never deadlock', async () => {
    const site = await startSite(await emptyDatabase('postgres'));
    const [a, b] = [await site.player(), await site.player()];
    // A deadlock is retried, so it shows only as work that ran twice.
    const { db } = site.app.core;
    const transaction = db.transaction.bind(db);
    let repeats = 0;
    db.transaction = (work) => {
      let runs = 0;
      return transaction((tx) => ((repeats += runs++), work(tx)));
    };
    for (const [wait, cross] of [
      ['create-room', 'join-room'],
      ['join-random', 'join-random'],
    ].flatMap((each) => [each, each, each])) {
      await site.pass(1000);
      const rooms = [
        (await a.ask(wait, { gameType: 'xo' })).state,
        (await b.ask(wait, { gameType: 'memory' })).state,
      ];
      await Promise.all(
        [b, a].map((each, index) =>
          each.ask(cross, { roomId: rooms[index].roomId, gameType: rooms[index].gameType }),
        ),
      );
      for (const each of [a, b]) await each.ask('player-left', { permanent: true });
      await site.jump(30 * 60_000);
    }
    expect(repeats).toBe(0);
  });

test("asking for the state of someone else's match is refused, but does not count as guessing", async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const [host, stranger] = [await site.player(), await site.player()];
  const { roomId } = await host.ask('create-room');
  for (let asked = 0; asked < 25; asked++)
    expect(await stranger.ask('get-room-state', { roomId })).toEqual({
      success: false,
      error: 'room_not_found',
    });
  expect(await stranger.ask('join-room', { roomId })).toMatchObject({ success: true });
});
