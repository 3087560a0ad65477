import { QUICK_WIN } from '../src/server/testing/client';
import { games } from '../src/games';
import { PHONE, expect, test } from './support/fixtures';
import { startAgainst } from './support/online';

async function sharedLink(me) {
  await me.page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
  await me.button('common:share.sheet').click();
  await me.button('common:share.sheet', me.page.locator('.modal')).click();
  return me.page.evaluate(() => window.shared.url);
}

test('a shared result opens for someone signed out, who is one tap from its review', async ({
  player,
  rival,
  visitor,
}) => {
  const [me, stranger] = [await player({ language: 'ar' }), await visitor({ viewport: PHONE })];
  await (await startAgainst(me, await rival())).play(QUICK_WIN.connect4);
  await stranger.goto(await sharedLink(me));
  stranger.speak('ar');
  await expect(stranger.pieces).toHaveCount(7);
  await expect(stranger.page.locator('[data-columns]')).toHaveText('1234567', { useInnerText: false });
  await expect(stranger.page.locator('[data-columns]')).toBeVisible();
  await stranger.link('games:replay.review').click();
  await stranger.button('common:guest.play').click();
  await stranger.sees('review:everyMove');
});

test('a solved puzzle is shared, and solved again by someone signed out', async ({
  guest,
  rival,
  visitor,
}) => {
  const [me, stranger, helper] = [await guest(), await visitor({ viewport: PHONE }), await rival()];
  const { id, start } = (await helper.http('GET /puzzles/daily')).body;
  const { moves } = (await helper.http('POST /puzzles/daily/solution', { id })).body;
  const own = moves.filter((_, ply) => ply % 2 === 0);
  await me.goto('/puzzles');
  for (const move of own) await me.move(move);
  await me.sees('puzzles:solved');

  await stranger.goto(await sharedLink(me));
  await stranger.move(games.connect4.legalMoves(start).find((move) => move !== own[0]));
  await stranger.sees('puzzles:shared.wrong');
  for (const move of own) await stranger.move(move);
  await stranger.sees('puzzles:solved');
  await stranger.link('puzzles:shared.count').click();
  await stranger.button('common:guest.play').click();
  await stranger.sees('puzzles:streak', { count: 1 });

  await me.goto('/');
  await expect(me.link('puzzles:today.tiles.connect4')).toContainText(me.t('puzzles:today.status.solved'));
  await me.sees('puzzles:streak', { count: 1 });
});
