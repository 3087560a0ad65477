// What one client can cost, whatever it sends.
import { expect, test } from 'vitest';
import { startGame } from '../../testing/client';
import { emptyDatabase, onEachDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

const start = async (env = {}) => startSite({ ...(await emptyDatabase('sqlite')), ...env });
const webSocketOf = ({ socket }) => socket.io.engine.transport.ws;
const isClosed = (ws) => ws.readyState === ws.CLOSED;
const times = (count, act) => Promise.all(Array.from({ length: count }, act));

test('a flooder is closed rather than answered, with or without a token', async () => {
  const site = await start();
  for (const [client, mostAnswers] of [
    [await site.connect(), 100],
    [await site.player(), 400],
  ]) {
    for (let sent = 0; sent < 2000; sent++) client.socket.emit('find-my-room', { roomId: 7, userId: 7 });
    await until(() => client.socket.disconnected);
    expect(client.heard('error').length).toBeLessThanOrEqual(mostAnswers);
  }
});

test('a socket that stops reading is closed before much is kept for it', async () => {
  const site = await start();
  const player = await site.player();
  const { hub } = site.app.core;
  webSocketOf(player).pause();
  // Past what the system buffers on any machine, and far short of what the heartbeat would let pile up.
  for (let sent = 0; sent < 4000 && hub.users.has(player.id); sent++)
    hub.tell(player.id, 'error', { code: 'unavailable', message: 'x'.repeat(8000) });
  const [socket] = hub.users.get(player.id)?.sockets ?? [];
  expect(socket?.request.socket.destroyed ?? true).toBe(true);
});

test('a socket without a token lasts a minute, and leaving the namespace closes it', async () => {
  const site = await start();
  const [idle, leaver, player] = [await site.connect(), await site.connect(), await site.player()];
  const left = webSocketOf(leaver);
  left.send('41');
  await until(() => isClosed(left));

  await site.pass(59_000);
  expect((await idle.ask('find-my-room')).error).toBe('unauthorized');
  await site.pass(1000);
  await until(() => idle.socket.disconnected);
  expect((await player.ask('find-my-room')).success).toBe(true);
});

test('an address may hold 200 sockets without a token, and players do not count', async () => {
  const site = await start({ TRUST_PROXY: '1' });
  const { accessToken } = await site.user();
  const from = (address, token) => site.connect(token, { extraHeaders: { 'x-forwarded-for': address } });
  const [first] = await times(200, () => from('203.0.113.1'));
  await expect(from('203.0.113.1')).rejects.toThrow();
  await from('203.0.113.2');
  await first.ask('authenticate', { token: accessToken });
  await from('203.0.113.1');
});

test('an account has 20 sockets, which share one allowance of events', async () => {
  const site = await start();
  const { accessToken } = await site.user();
  const sockets = await times(20, () => site.connect(accessToken));
  await expect(site.connect(accessToken)).rejects.toThrow('rate_limited');
  expect((await (await site.connect()).ask('authenticate', { token: accessToken })).error).toBe(
    'rate_limited',
  );

  const answers = await Promise.all(sockets.map((each) => times(20, () => each.ask('authenticate'))));
  expect(answers.flat().filter(({ success }) => success)).toHaveLength(200);

  sockets[0].close();
  await until(() => site.connect(accessToken).catch(() => null));
});

onEachDatabase((start) => {
  async function comeAndGo(player, roomId) {
    await player.ask('unfollow-room');
    await player.ask('get-room-state', { roomId });
  }

  test('comings and goings reach the opponent twice a second, and the last one always does', async () => {
    const site = await start();
    const [restless, opponent] = [await site.player(), await site.player()];
    const roomId = await startGame(restless, opponent);
    await site.pass(1000);
    const { version } = (await opponent.ask('get-room-state', { roomId })).state;
    async function changes() {
      const { state } = await opponent.ask('get-room-state', { roomId });
      return [state.version - version, Object.keys(state.away)];
    }

    for (let round = 0; round < 20; round++) await comeAndGo(restless, roomId);
    await restless.ask('unfollow-room');
    expect(await changes()).toEqual([2, []]);
    await site.pass(1000);
    expect(await changes()).toEqual([3, ['red']]);
  });

  test('a slow reader skips states, and ends with the latest', async () => {
    const site = await start();
    const [restless, slow] = [await site.player(), await site.player()];
    const roomId = await startGame(restless, slow);
    const ws = webSocketOf(slow);
    const { pong } = ws;
    ws.pong = () => undefined;
    for (let round = 0; round < 80; round++) {
      await site.pass(1000);
      await comeAndGo(restless, roomId);
    }
    const { version } = (await restless.ask('get-room-state', { roomId })).state;
    ws.pong = pong;
    ws.pong();
    await slow.hears('game-state', (state) => state.version === version);
    expect(slow.heard('game-state').length).toBeLessThan(version);
  });
});
