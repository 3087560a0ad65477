import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';

const [ARABIC, ASCII] = ['sara@مدرسة.test', 'sara@xn--ogblgi1g.test'];

const register = (site, email) =>
  site.http('POST /auth/register', {
    body: { firstName: 'Sara', lastName: 'Ali', email, password: PASSWORD },
  });
const idAt = async (site, email) =>
  (await site.http('POST /auth/login', { body: { email, password: PASSWORD } })).body.id;

onEachDatabase((start) => {
  test('a mailbox has one account, however its domain is spelt', async () => {
    const site = await start();
    const replies = await Promise.all([register(site, ARABIC), register(site, ASCII)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await idAt(site, ARABIC)).toEqual(expect.any(String));
    expect(await idAt(site, ASCII)).toBe(await idAt(site, ARABIC));

    expect((await register(site, 'sara@ｗide.test')).status).toBe(201);
    expect((await register(site, 'sara@wide.test')).status).toBe(409);
  });

  test('two older accounts of one mailbox each log in by their own spelling', async () => {
    const site = await start();
    const [first, second] = [await site.user({ email: ARABIC }), await site.user()];
    await site.app.core.db.transaction(({ sql }) =>
      sql.updateTable('credentials').set({ email: ASCII }).where('user_id', '=', second.id).execute(),
    );
    expect([await idAt(site, ARABIC), await idAt(site, ASCII)]).toEqual([first.id, second.id]);
  });
});
