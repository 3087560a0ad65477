import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/client';
import { emptyDatabase, startSite } from '../../testing/site';

test('every reply about your own account has your whole name', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const names = { firstName: 'عبد الله', lastName: 'الحربي' };
  const user = await site.user(names);
  const replies = [
    user,
    (await site.http('POST /auth/login', { body: { email: user.email, password: PASSWORD } })).body,
    (await user.http('GET /auth/me')).body,
    (await user.http('GET /users/profile')).body,
    (await user.http('PUT /users/profile', { nickname: 'Falcon' })).body,
    (await user.http('GET /users/export')).body.profile,
  ];
  for (const reply of replies) expect(reply).toMatchObject({ ...names, fullName: 'عبد الله الحربي' });
});
