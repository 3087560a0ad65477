import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { until } from './wait';

/** Makes the keys that a browser would make for a subscription. */
export function newDeviceKeys() {
  const privateKey = createECDH('prime256v1');
  const p256dh = privateKey.generateKeys('base64url');
  return { privateKey, keys: { p256dh, auth: randomBytes(16).toString('base64url') } };
}

/**
 * Starts a push service on loopback, whose devices decrypt and keep whatever is posted for them. A device's `answer`
 * gives the status and headers of the reply, and may take its time.
 */
export async function startPushService() {
  const devices = new Map();
  const server = createServer(async (request, response) => {
    const { device, privateKey } = devices.get(request.url);
    const secrets = { version: 'aes128gcm', privateKey, authSecret: device.subscription.keys.auth };
    device.received.push(JSON.parse(ece.decrypt(await buffer(request), secrets)));
    device.headers = request.headers;
    response.writeHead(...(await device.answer())).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  function newDevice() {
    const path = `/${randomUUID()}`;
    const { privateKey, keys } = newDeviceKeys();
    const device = {
      subscription: { endpoint: origin + path, keys },
      received: [],
      headers: {},
      answer: () => [201],
      titles: () => device.received.map(({ title }) => title),
      waitFor: (number = 1) => until(() => device.received[number - 1]),
    };
    devices.set(path, { device, privateKey });
    return device;
  }

  return {
    origin,
    newDevice,
    async subscribe(user) {
      const device = newDevice();
      const { status, body } = await user.http('POST /push/subscriptions', device.subscription);
      if (status !== 201) throw new Error(JSON.stringify(body));
      return device;
    },
    close: () => server.close().closeAllConnections(),
  };
}
