// Walks every call and event, so that a new one cannot be left open by mistake.
import { expect, test } from 'vitest';
import { calls } from '../protocol/http';
import { events } from '../protocol/socket';
import { emptyDatabase, startSite } from './testing/site';

const OPEN = [
  'GET /health',
  'POST /auth/register',
  'POST /auth/guest',
  'POST /auth/device-link/check',
  'POST /auth/device-link/use',
  'POST /auth/check-email',
  'GET /auth/confirm-email',
  'POST /auth/resend-verification',
  'POST /auth/resend-verification-email',
  'POST /auth/request-reset-password',
  'POST /auth/mail-progress',
  'POST /auth/check-reset-link',
  'POST /auth/reset-password',
  'POST /auth/login',
  'POST /auth/refresh-token',
  'POST /auth/logout',
  'POST /auth/passkeys/options',
  'POST /auth/passkeys',
  'POST /auth/passkeys/challenge',
  'POST /auth/passkeys/login',
  'POST /auth/recovery',
  'POST /auth/reset-recovery-code',
  'GET /users/leaderboard',
  'GET /users/ratings',
  'GET /games/:roomId',
  'GET /games/:roomId/pgn',
  'GET /games/:roomId/mat',
  'GET /lobby',
  'GET /invites/:code',
  'POST /connect4-leave',
  'GET /opponents',
  'POST /shared-puzzles/:id',
  'GET /puzzle-packs/:name',
  'GET /friend-links/:code',
  'GET /group-links/:code',
  'POST /auth/card',
  'POST /daily-mail/unsubscribe',
  'GET /daily-mail/unsubscribe',
  'GET /tournaments',
  'GET /tournaments/:id',
  'GET /tournaments/:id/players/:userId',
  'GET /tournaments/:id/results.csv',
  'authenticate',
];

/** Which levels of access each caller has. */
const CALLERS = [
  ['nobody', ['open']],
  ['guest', ['open', 'guest']],
  ['member', ['open', 'guest', 'member']],
  ['admin', ['open', 'guest', 'member', 'admin']],
];

test('only these need no token', () => {
  const open = Object.entries({ ...calls, ...events }).filter(([, { access }]) => access === 'open');
  expect(open.map(([name]) => name)).toEqual(OPEN);
});

test('all that is under /admin is for admins', () => {
  for (const [route, { access }] of Object.entries(calls))
    expect(access === 'admin', route).toBe(route.includes(' /admin/'));
});

test.each(CALLERS)('%s gets past the door of exactly what is declared', async (status, levels) => {
  const site = await startSite(await emptyDatabase('sqlite'));
  async function newToken() {
    if (status === 'nobody') return undefined;
    const { id, accessToken } = await site.user();
    await site.app.core.db.transaction((tx) =>
      tx.sql
        .updateTable('users')
        .set(status === 'admin' ? { is_admin: 1 } : { status })
        .where('id', '=', id)
        .execute(),
    );
    return accessToken;
  }
  const refusal = status === 'nobody' ? 'unauthorized' : 'forbidden';

  let token = await newToken();
  for (const [route, { access }] of Object.entries(calls)) {
    const { body } = await site.http(route.replace(/:\w+/, 'daily'), {
      token,
      body: route.startsWith('GET') ? undefined : {},
    });
    // An open call may want a token in its body.
    if (access !== 'open') expect(body.code === refusal.toUpperCase(), route).toBe(!levels.includes(access));
    if (/logout|delete$/.test(route)) token = await newToken();
  }

  token = await newToken();
  for (const [event, { access }] of Object.entries(events)) {
    if (event === 'authenticate') continue;
    const client = await site.connect(token);
    expect((await client.ask(event)).error === refusal, event).toBe(!levels.includes(access));
    client.close();
  }
});
