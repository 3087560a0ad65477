import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { calls } from '../../../protocol/http';
import { emptyDatabase, startSite } from '../../testing/site';
import { clientAddress } from './peer';

const start = async (env) => startSite({ ...(await emptyDatabase('sqlite')), ...env });

test('the OpenAPI document describes every call from its schemas', async () => {
  const { body } = await (await start()).http('GET /openapi.json');
  const described = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice(4).replace(/\{(\w+)\}/g, ':$1')}`,
    ),
  );
  expect(described.sort()).toEqual(Object.keys(calls).sort());
  const { schema } = body.paths['/api/auth/register'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['firstName', 'lastName', 'email', 'password']);
});

test('a made-up token is refused before anything else is looked at', async () => {
  const site = await start();
  for (const [route] of Object.entries(calls).filter(([, { access }]) => access !== 'open')) {
    expect(await site.http(route.replace(':', ''), { token: 'made-up' }), route).toMatchObject({
      status: 401,
      body: { code: 'UNAUTHORIZED' },
    });
  }
});

test('a body that is too large, broken or of another type gets a coded refusal', async () => {
  const site = await start();
  const codeFor = async (body, headers) =>
    (await site.http('POST /auth/check-email', { body, headers })).body.code;
  expect(await codeFor({ email: 'a@b.co', padding: 'x'.repeat(16_000) })).toBeUndefined();
  expect(await codeFor({ email: 'a@b.co', padding: 'x'.repeat(16_400) })).toBe('BODY_TOO_LARGE');
  expect(await codeFor('{"email":')).toBe('BAD_REQUEST');
  expect(await codeFor('email=a', { 'content-type': 'application/x-www-form-urlencoded' })).toBe(
    'UNSUPPORTED_MEDIA_TYPE',
  );
  expect(await site.http('GET /nothing')).toMatchObject({ status: 404, body: { code: 'NOT_FOUND' } });
});

test('other origins are refused unless listed', async () => {
  const site = await start({ ALLOWED_ORIGINS: 'https://friend.example' });
  const from = (origin, method = 'GET') =>
    site.http(`${method} /users/leaderboard`, {
      headers: { origin, 'access-control-request-method': 'GET' },
    });
  expect((await from(site.origin)).status).toBe(200);
  expect((await from('https://stranger.example')).body.code).toBe('ORIGIN_REFUSED');
  expect((await from('https://friend.example', 'OPTIONS')).headers.get('access-control-allow-origin')).toBe(
    'https://friend.example',
  );
});

test('the content policy is strict, and https is insisted on only with an https PUBLIC_URL', async () => {
  const plain = (await fetch((await start()).origin)).headers;
  expect(plain.get('content-security-policy')).toMatch(
    /^default-src 'self';script-src 'self' 'sha256-[^']+';.*frame-ancestors 'none'$/,
  );
  expect(plain.get('content-security-policy')).not.toMatch(/unsafe|http|data:/);
  expect(Object.fromEntries(plain)).toMatchObject({
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  });
  expect(plain.has('strict-transport-security')).toBe(false);

  const secure = (await fetch((await start({ PUBLIC_URL: 'https://games.example' })).origin)).headers;
  expect(secure.get('strict-transport-security')).toContain('max-age=31536000');
  expect(secure.get('content-security-policy')).toContain('upgrade-insecure-requests');
});

test.each([
  [0, '192.0.2.1', '127.0.0.1'],
  [1, '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  [2, '192.0.2.9, 192.0.2.1:4000, 192.0.2.2', '192.0.2.1'],
  [1, '2001:db8::1', '2001:db8:0:0::/64'],
  [1, '[2001:0db8:0:0:ffff::2]:443', '2001:db8:0:0::/64'],
  [1, 'nonsense', '127.0.0.1'],
])('behind %i proxies, "%s" is counted as %s', (trustProxy, forwarded, expected) => {
  const request = {
    socket: { remoteAddress: '::ffff:127.0.0.1' },
    headers: { 'x-forwarded-for': forwarded },
  };
  expect(clientAddress(request, { trustProxy })).toBe(expected);
});

test('a connection that has asked for nothing does not hold up stopping', async () => {
  const site = await start();
  const unused = connect(Number(new URL(site.origin).port), '127.0.0.1');
  await once(unused, 'connect');
  await site.http('GET /health');
  await Promise.all([site.close(), once(unused, 'close')]);
});
