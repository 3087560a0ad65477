import { expect, test } from 'vitest';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

onEachDatabase((start) => {
  test('only a token proves who you are', async () => {
    const site = await start();
    const [user, other] = [await site.user(), await site.user()];
    await expect(site.connect('made-up')).rejects.toThrow('unauthorized');
    const client = await site.connect();
    for (const [event, payload] of [
      ['authenticate', { userId: user.id }],
      ['authenticate', { userId: other.id, token: user.accessToken }],
      ['create-room', { userId: user.id }],
    ]) {
      expect(await client.ask(event, payload)).toEqual({ success: false, error: 'unauthorized' });
    }

    client.socket.emit('authenticate', { userId: user.id, token: user.accessToken });
    expect((await client.ask('create-room')).state.players.red).toBe(user.id);
    expect((await client.ask('authenticate', { userId: user.id })).success).toBe(true);
    expect((await client.ask('authenticate', { token: other.accessToken })).error).toBe('unauthorized');
    expect((await client.ask('join-random', { uid: other.id })).error).toBe('unauthorized');
  });

  test('events work with no ack and no payload', async () => {
    const player = await (await start()).player();
    player.socket.emit('create-room');
    const { roomId } = await player.hears('game-state');
    player.socket.emit('check-room-status', { roomId: null, userId: player.id });
    expect(await player.hears('room-status')).toEqual({ isActive: true, roomId, gameType: 'connect4' });
  });

  test('a flood is refused past 50 events a second, and the socket recovers', async () => {
    const site = await start();
    const player = await site.player();
    const accepted = async () =>
      (await Promise.all(Array.from({ length: 150 }, () => player.ask('authenticate')))).filter(
        ({ error }) => error !== 'rate_limited',
      ).length;
    expect(await accepted()).toBe(100);
    await site.pass(1000);
    expect(await accepted()).toBe(50);
  });

  test('a message over 8 KB is refused and changes nothing, and a huge one closes the socket', async () => {
    const player = await (await start()).player();
    expect((await player.ask('create-room', { padding: 'x'.repeat(8200) })).error).toBe('invalid_payload');
    expect((await player.ask('find-my-room')).state).toBeNull();
    player.socket.emit('create-room', { padding: 'x'.repeat(100_000) });
    await until(() => player.socket.disconnected);
  });

  test('only websockets, and only from this site or a listed origin', async () => {
    const site = await start({ ALLOWED_ORIGINS: 'https://friend.example' });
    const from = (origin) => site.connect(undefined, { extraHeaders: { origin } });
    await from(site.origin);
    await from('https://friend.example');
    for (const origin of ['https://stranger.example', 'null']) await expect(from(origin)).rejects.toThrow();
    await expect(site.connect(undefined, { transports: ['polling'] })).rejects.toThrow();
  });
});
