import { expect, test } from 'vitest';
import { emptyDatabase, startSite } from '../../testing/site';

test('a visitor learns whose friend link it is, and no more, until the link is replaced', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const owner = await site.user();
  await owner.http('PUT /users/profile', { nickname: 'Falcon' });
  const link = `/friend-links/${(await owner.http('GET /friends')).body.code}`;
  expect((await site.http(`GET ${link}`)).body).toEqual({
    userId: owner.id,
    fullName: 'Falcon',
    avatar: owner.avatar,
  });
  expect((await site.http(`POST ${link}`, { body: {} })).status).toBe(401);
  await owner.http('POST /friends/new-link', {});
  expect((await site.http(`GET ${link}`)).status).toBe(404);
});

test('a guest can list whom they have blocked, and not who has blocked them', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const [guest, other] = [await site.guest(), await site.guest('Pearl')];
  await guest.http(`PUT /blocks/${other.id}`, {});
  expect((await guest.http('GET /blocks')).body).toMatchObject([{ userId: other.id, fullName: 'Pearl' }]);
  expect((await other.http('GET /blocks')).body).toEqual([]);
});
