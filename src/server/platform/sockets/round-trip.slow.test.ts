import { once } from 'node:events';
import { expect, test } from 'vitest';
import { emptyDatabase, startSite } from '../../testing/site';

test('a standard client answers the server’s pings, and each answer is timed', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const guest = await site.guest();
  const [{ conn, data }] = site.app.core.hub.users.get(guest.id).sockets;
  // The client hears a ping before the server hears its answer, so this much time passes in between.
  guest.socket.io.on('ping', () => (site.clock.now += 300));
  expect(data.roundTrip.ms).toBe(0);
  await once(conn, 'heartbeat');
  await once(conn, 'heartbeat');
  expect(data.roundTrip.ms).toBe(300);
});
