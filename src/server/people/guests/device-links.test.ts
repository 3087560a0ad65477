import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../protocol/constants';
import { PASSWORD, newEmail } from '../../testing/client';
import { startOverDays } from '../../testing/days';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';

const tokenIn = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get('token');
const newLink = async (guest) => tokenIn((await guest.http('POST /auth/device-link', {})).body.link);
const check = (site, token, requestId) =>
  site.http('POST /auth/device-link/check', { body: { token, requestId } });
const use = (site, token, requestId = randomUUID()) =>
  site.http('POST /auth/device-link/use', { body: { token, requestId } });
const loginsOf = async (guest) => (await guest.http('GET /auth/logins')).body;
const statusOf = async (site, { accessToken: token }) => (await site.http('GET /auth/me', { token })).status;
const signUp = (guest) =>
  guest.http('POST /auth/register', {
    firstName: 'Real',
    lastName: 'Name',
    email: newEmail(),
    password: PASSWORD,
  });
const REFUSED = { status: 400, body: { code: 'INVALID_TOKEN' } };

onEachDatabase((start) => {
  test('a link gives another browser its own login to the same guest and their game, once', async () => {
    const site = await start();
    const [guest, friend] = [await site.guest(), await site.player()];
    const roomId = await startOverDays(guest, friend);
    const { link } = (await guest.http('POST /auth/device-link', { roomId })).body;
    const token = tokenIn(link);
    expect(link).toBe(`${site.origin}/private-login#token=${token}&room=${roomId}`);

    const preview = await (await fetch(link)).text();
    expect(preview).toContain('Private login link');
    expect(preview).not.toContain('Comet 42');
    const person = { userId: guest.id, fullName: 'Comet 42', avatar: guest.avatar };
    expect((await check(site, token)).body).toEqual(person);
    const stored = JSON.stringify(await site.sql.selectFrom('link_tokens').selectAll().execute());

    const { body: second } = await use(site, token);
    expect(second).toMatchObject({ id: guest.id, isGuest: true });
    const socket = await site.connect(second.accessToken);
    expect(await socket.ask('make-move', { roomId, move: 3 })).toMatchObject({ success: true });
    expect(await use(site, token)).toMatchObject(REFUSED);
    expect(await check(site, token)).toMatchObject(REFUSED);

    const kept = JSON.stringify([site.logged, await site.sql.selectFrom('receipts').selectAll().execute()]);
    for (const secret of [token, second.refreshToken]) expect(stored + kept).not.toContain(secret);
    await site.http('POST /auth/logout', { body: { refreshToken: second.refreshToken } });
    expect([await statusOf(site, guest), await statusOf(site, second)]).toEqual([200, 401]);
  });

  test('of browsers that race for a link, one gets it', async () => {
    const site = await start();
    const guest = await site.guest();
    const token = await newLink(guest);
    const answers = await Promise.all([1, 2, 3, 4].map(() => use(site, token)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
    expect(await loginsOf(guest)).toHaveLength(2);
  });

  test('a repeated request gets the same login, until that login is ended', async () => {
    const site = await start();
    const guest = await site.guest();
    const [token, requestId] = [await newLink(guest), randomUUID()];
    const copies = await Promise.all([1, 2, 3].map(() => use(site, token, requestId)));
    expect(new Set(copies.map(({ body }) => body.refreshToken)).size).toBe(1);
    for (const { body } of copies) expect(await statusOf(site, body)).toBe(200);
    expect((await check(site, token, requestId)).body.userId).toBe(guest.id);

    const others = (await loginsOf(guest)).filter(({ isCurrent }) => !isCurrent);
    expect(others).toHaveLength(1);
    await guest.http(`DELETE /auth/logins/${others[0].id}`, {});
    expect(await use(site, token, requestId)).toMatchObject(REFUSED);
  });

  test('a link lasts ten minutes, and so does the answer to a repeat', async () => {
    const site = await start();
    const [early, late] = [await newLink(await site.guest()), await newLink(await site.guest())];
    const requestId = randomUUID();
    site.clock.now += 10 * MINUTE - 1;
    expect((await use(site, early, requestId)).status).toBe(200);
    site.clock.now += 1;
    expect(await use(site, late)).toMatchObject(REFUSED);
    site.clock.now += 10 * MINUTE;
    expect(await use(site, early, requestId)).toMatchObject(REFUSED);
  });

  test.each([
    ['cancels it', (guest) => guest.http('DELETE /auth/device-link', {})],
    ['makes another', newLink],
    ['logs out', (guest) => guest.http('POST /auth/logout', {})],
    ['is deleted', (guest) => guest.http('POST /users/delete', {})],
    ['becomes a member', signUp],
    [
      'is suspended',
      async (guest, site) =>
        (await adminOf(site)).http(`POST /admin/users/${guest.id}/suspend`, { reason: 'Spam', days: 1 }),
    ],
  ])('a link stops working when its guest %s', async (_, act) => {
    const site = await start();
    const guest = await site.guest();
    const token = await newLink(guest);
    await act(guest, site);
    expect(await check(site, token)).toMatchObject(REFUSED);
    expect(await use(site, token)).toMatchObject(REFUSED);
  });

  test('whoever sent a link has no way into the account that its receiver then makes', async () => {
    const site = await start({}, { withMail: true });
    const stranger = await site.guest();
    const { body: receiver } = await use(site, await newLink(stranger));
    const spare = await newLink(stranger);
    await signUp({ http: (route, body) => site.http(route, { body, token: receiver.accessToken }) });
    expect([await statusOf(site, stranger), await statusOf(site, receiver)]).toEqual([401, 200]);
    expect(await use(site, spare)).toMatchObject(REFUSED);
  });

  test('a member gets no link, and a mail’s token is not one', async () => {
    const site = await start({}, { withMail: true });
    expect((await (await site.user()).http('POST /auth/device-link', {})).status).toBe(409);
    const guest = await site.guest();
    const { email } = (await signUp(guest)).body;
    expect(await use(site, (await site.mailbox.waitFor(email)).token)).toMatchObject(REFUSED);
    expect(await site.http(`GET /auth/confirm-email?token=${await newLink(guest)}`)).toMatchObject(REFUSED);
  });

  test('making links and guessing them are limited', async () => {
    const site = await start();
    const guest = await site.guest();
    for (let made = 0; made < 10; made++) expect((await check(site, await newLink(guest))).status).toBe(200);
    expect((await guest.http('POST /auth/device-link', {})).status).toBe(429);
    for (let guess = 0; guess < 100; guess++)
      expect(await (guess % 2 ? check : use)(site, `guess${guess}`)).toMatchObject(REFUSED);
    expect((await use(site, 'one more')).status).toBe(429);
  });
});
