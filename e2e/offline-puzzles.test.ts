import { AS_SHIPPED, NETWORK_ERRORS, SHORT_PHONE, expect, test } from './support/fixtures';

test('puzzles are played offline after a reload, and the daily counts once the network is back', async ({
  player,
  rival,
}) => {
  const me = await player({ ...AS_SHIPPED, viewport: SHORT_PHONE, allow: NETWORK_ERRORS });
  const self = await rival({ user: me.user });
  const kept = async () => JSON.parse((await me.stored('puzzles')) ?? '{}');
  await me.goto('/today');
  await expect.poll(async () => (await kept()).practice?.puzzles.length, { timeout: 60_000 }).toBe(20);
  const { daily, practice } = await kept();
  const ownMoves = ({ line }) => line.filter((_, ply) => ply % 2 === 0);

  await me.page.context().setOffline(true);
  await me.page.reload();
  await me.sees('puzzles:today.status.unavailable');
  await me.link('common:gameNames.connect4').click();
  const [first, ...rest] = ownMoves(daily.puzzles[0]);
  await me.move(first);
  await me.page.reload();
  for (const move of rest) await me.move(move);
  await me.sees('puzzles:today.notCounted.unsent');

  await me.goto('/today');
  await me.sees('puzzles:today.status.unsent');
  await me.link('puzzles:practise').click();
  for (const move of ownMoves(practice.puzzles[0])) await me.move(move);
  await me.button('puzzles:next').click();
  await me.sees('puzzles:offline.left', { count: 18 });
  expect((await self.http('GET /today')).body.streak).toBe(0);

  await me.page.goBack();
  await me.page.context().setOffline(false);
  await me.sees('puzzles:streak', { count: 1 });
  expect((await self.http('GET /today')).body).toMatchObject({ streak: 1, isCounted: true });
  expect((await self.http('GET /auth/me')).body.score).toBe(0);
});
