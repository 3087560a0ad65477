import { createPublicKey, verify } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../protocol/constants';
import { readSettings } from '../../platform/settings';
import { backUp, restore } from '../../site/operations/backups';
import { PASSWORD } from '../../testing/client';
import { startOverDays } from '../../testing/days';
import { temporaryFolder } from '../../testing/process';
import { newDeviceKeys, startPushService } from '../../testing/push-service';
import { onEachDatabase, startSite } from '../../testing/site';

const rowsOf = (site, table) => site.sql.selectFrom(table).selectAll().execute();

onEachDatabase((start) => {
  /** `move` gives the turn to `away`, who has a subscription and is not at the board. */
  async function awaitingMove() {
    const service = await startPushService();
    onTestFinished(service.close);
    const site = await start({ PUSH_ORIGINS: service.origin });
    const [mover, away] = [await site.player(), await site.player()];
    const roomId = await startOverDays(mover, away, { daysPerMove: 7 });
    await away.ask('unfollow-room');
    const device = await service.subscribe(away);
    async function move() {
      await mover.ask('make-move', { roomId, move: 3 });
      await site.runJobs();
    }
    return { service, site, away, device, move };
  }

  test('a push is signed with the site’s key, for its service, and lives as long as the turn', async () => {
    const { service, away, device, move } = await awaitingMove();
    await move();
    const { publicKey } = (await away.http('GET /push/settings')).body;
    const [, signed, claims, signature, key] = /^vapid t=([^.]+\.([^.]+))\.(.+), k=(.+)$/.exec(
      device.headers.authorization,
    );
    const point = Buffer.from(publicKey, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
    const verifier = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const options = { key: verifier, dsaEncoding: 'ieee-p1363' };
    expect(verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url'))).toBe(true);
    expect([key, JSON.parse(Buffer.from(claims, 'base64url')).aud]).toEqual([publicKey, service.origin]);
    expect(device.headers.ttl).toBe(String((7 * DAY) / SECOND));
  });

  test('an unknown service, or a key that cannot be used, is refused and not stored', async () => {
    const { site, away, device } = await awaitingMove();
    const { endpoint, keys } = device.subscription;
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    for (const body of [
      { endpoint: 'https://push.example/abc', keys },
      { endpoint: site.origin, keys },
      { endpoint: `${endpoint}/${'x'.repeat(2048)}`, keys },
      { endpoint, keys: { ...keys, p256dh: offCurve } },
      { endpoint, keys: { ...keys, auth: 'short' } },
      { endpoint },
    ])
      expect((await away.http('POST /push/subscriptions', body)).status).toBe(400);
    expect(await rowsOf(site, 'push_subscriptions')).toMatchObject([{ endpoint, ...keys }]);
  });

  test('a player keeps their ten newest devices, and a repeat counts once', async () => {
    const { service, site, away, device: oldest, move } = await awaitingMove();
    const devices = [];
    while (devices.length < 10) {
      site.clock.now += 1;
      devices.push(await service.subscribe(away));
    }
    await away.http('POST /push/subscriptions', devices[5].subscription);
    await move();
    expect([oldest, ...devices].map(({ received }) => received.length)).toEqual([0, ...Array(10).fill(1)]);
  });

  test.each(['logout', 'unsubscribing', 'another user', 'expiry', 'deletion'])(
    'a subscription ends with %s, even for a push that is waiting',
    async (ending) => {
      const { site, away, device, move } = await awaitingMove();
      device.answer = () => [503];
      await move();
      if (ending === 'logout') await away.http('POST /auth/logout', { refreshToken: away.refreshToken });
      if (ending === 'unsubscribing') await away.http('DELETE /push/subscriptions');
      if (ending === 'deletion') await away.http('POST /users/delete', { password: PASSWORD });
      if (ending === 'another user')
        await (await site.user()).http('POST /push/subscriptions', device.subscription);
      await site.jump(ending === 'expiry' ? 32 * DAY : HOUR);
      expect(device.received).toHaveLength(1);
      expect(await rowsOf(site, 'push_outbox')).toEqual([]);
      expect((await rowsOf(site, 'push_subscriptions')).map((row) => row.user_id)).not.toContain(away.id);
    },
  );

  test('a guest’s subscription passes to the login that signing up gives them, and ends with that', async () => {
    const service = await startPushService();
    onTestFinished(service.close);
    const site = await start({ PUSH_ORIGINS: service.origin, CONFIRM_EMAIL: 'off' });
    const guest = await site.guest();
    await service.subscribe(guest);
    const details = { firstName: 'Salma', lastName: 'One', email: 'salma@example.com', password: PASSWORD };
    const { accessToken: token } = (await guest.http('POST /auth/register', details)).body;
    expect((await site.http('GET /push/settings', { token })).body.isSubscribed).toBe(true);
    await site.http('POST /auth/logout', { token, body: {} });
    expect(await rowsOf(site, 'push_subscriptions')).toEqual([]);
  });

  test.each([404, 410])('status %i ends the subscription', async (status) => {
    const { away, device, move } = await awaitingMove();
    device.answer = () => [status];
    await move();
    expect((await away.http('GET /push/settings')).body.isSubscribed).toBe(false);
  });

  test('a redirect is neither followed nor retried', async () => {
    const { service, site, device, move } = await awaitingMove();
    const elsewhere = service.newDevice();
    device.answer = () => [307, { location: elsewhere.subscription.endpoint }];
    await move();
    await site.jump(HOUR);
    expect([device.received.length, elsewhere.headers]).toEqual([1, {}]);
  });

  test('a busy service is tried again when it asks, and given up in the end', async () => {
    const { service, site, away, device, move } = await awaitingMove();
    const working = await service.subscribe(away);
    device.answer = () => [429, { 'retry-after': '120' }];
    await move();
    await site.jump(2 * MINUTE - 1);
    expect(device.received).toHaveLength(1);
    await site.jump(1);
    expect(device.received).toHaveLength(2);
    for (let more = 0; more < 7; more++) await site.jump(4 * HOUR);
    expect([device.received.length, working.received.length]).toEqual([7, 1]);
    expect(JSON.stringify(site.logged)).not.toContain(device.subscription.endpoint);
  });

  test('a backup carries the keys, the subscriptions and the pushes that wait', async () => {
    const { service, site, away, device, move } = await awaitingMove();
    const before = (await away.http('GET /push/settings')).body;
    device.answer = () => [503];
    await move();
    const file = join(temporaryFolder(), 'backup.db');
    await backUp(readSettings(site.env), file);
    await site.close();

    const env = { DATA_DIR: temporaryFolder(), PUSH_ORIGINS: service.origin };
    await restore(readSettings(env), file, false);
    const restored = await startSite(env, { clock: site.clock });
    device.answer = () => [201];
    await restored.jump(MINUTE);
    expect(device.titles()).toEqual(['Your turn', 'Your turn']);
    expect((await restored.http('GET /push/settings', { token: away.accessToken })).body).toEqual(before);
  });

  test('the export names each device’s service and no secret, and a deletion leaves no choice behind', async () => {
    const { service, site, away } = await awaitingMove();
    const { keys } = newDeviceKeys();
    await away.http('POST /push/subscriptions', { endpoint: `${service.origin}/secret`, keys });
    await away.http('PUT /push/kinds/result', { isOn: false });
    await away.http('PUT /daily-mail', { isOn: true });
    const { push, dailyMail } = (await away.http('GET /users/export')).body;
    const device = {
      device: expect.any(String),
      service: new URL(service.origin).host,
      createdAt: expect.any(String),
    };
    expect([push, dailyMail]).toEqual([{ devices: [device, device], muted: ['result'] }, { isOn: true }]);
    await away.http('POST /users/delete', { password: PASSWORD });
    for (const table of ['push_subscriptions', 'push_mutes', 'daily_mails'])
      expect(await rowsOf(site, table)).toEqual([]);
  });
});
