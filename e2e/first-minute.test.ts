import { bestOf } from '../src/games/bot';
import { GAME_TYPES } from '../src/games/catalog';
import { pick, seededRandom } from '../src/games/random';
import xoBot from '../src/games/xo/bot';
import { NETWORK_ERRORS, SHORT_PHONE, expect, test } from './support/fixtures';

/** Checks that all of the element is on the screen and clear of the tabs, without scrolling to it. */
async function isAboveTheFold(visitor, locator) {
  await expect(locator).toBeInViewport({ ratio: 1 });
  const tabs = visitor.page.getByRole('navigation', { name: visitor.t('layout:tabs.label') });
  const fold = (await tabs.count()) > 0 ? (await tabs.boundingBox()).y : SHORT_PHONE.height;
  const { y, height } = await locator.boundingBox();
  expect(y + height + (await visitor.page.evaluate(() => scrollY))).toBeLessThanOrEqual(fold);
}

const named = (visitor, key, opponent) =>
  visitor.t(key, { name: visitor.t(`games:opponents.${opponent}.name`) });

/** Plays XO perfectly, again and again, until the computer has been beaten. */
async function winAtXo(me, self) {
  const random = seededRandom(3);
  const stored = async () => (await self.ask('resume-computer-game', { gameType: 'xo' })).state;
  for (let state = await stored(); state.winner !== state.myColor; state = await stored()) {
    if (state.status === 'finished') {
      await me.button('games:anotherGame').click();
      await expect(me.pieces).toHaveCount(0);
    } else {
      await expect(me.pieces).toHaveCount(state.ply);
      await me.move(pick(bestOf(xoBot().solveMoves(state.board)), random).move);
      await self.hears(
        'computer-state',
        ({ roomId, ply, status }) =>
          roomId === state.roomId && (ply === state.ply + 2 || status === 'finished'),
      );
    }
  }
}

for (const language of ['en', 'ar']) {
  const phone = { language, viewport: SHORT_PHONE, hasTouch: true };

  test(`in ${language}, a visitor's first move is two taps from the landing page @main`, async ({
    visitor,
  }) => {
    const me = await visitor(phone);
    await me.goto('/');
    await isAboveTheFold(me, me.main.getByRole('group').first());
    for (const type of GAME_TYPES) await isAboveTheFold(me, me.button(`common:gameNames.${type}`));
    await isAboveTheFold(me, me.button('main:playNow'));
    await me.button('main:playNow').tap();
    await me.isAtMatch();
    await me.control(3).tap();
    await expect(me.pieces).toHaveCount(2);
    await expect(me.page.locator('[data-player=yellow]')).toContainText(me.t('games:opponents.chick.name'));
    await expect(me.page.locator('[data-player=yellow]')).toContainText(me.t('games:computer'));

    await me.page.goBack();
    await isAboveTheFold(me, me.button('main:dashboard.resume'));
    await me.button('main:dashboard.resume').tap();
    await expect(me.pieces).toHaveCount(2);
  });

  test(`in ${language}, a win leads up the ladder, and every main action is above the fold`, async ({
    guest,
    rival,
  }) => {
    const me = await guest(phone);
    const self = await rival({ user: me.user });
    const [first, second] = (await self.http('GET /opponents')).body.xo.map(({ id }) => id);
    for (const type of GAME_TYPES) {
      await me.goto(`/games/${type}`);
      await isAboveTheFold(me, me.main.getByRole('link', { name: named(me, 'games:opponents.play', first) }));
      await isAboveTheFold(me, me.button('games:room.joinAction'));
    }

    await me.openRoomForm('xo');
    await me.main.getByRole('link', { name: named(me, 'games:opponents.play', first) }).tap();
    await me.isAtMatch();
    await winAtXo(me, self);
    const next = me.page.getByRole('button', { name: named(me, 'games:opponents.next', second) });
    await expect(me.dialog).toContainText(me.t('personality:badges.firstWin.name'));
    await isAboveTheFold(me, next);
    await next.tap();
    await expect(me.page.locator(`[data-player=O] [data-opponent=${second}]`)).toBeVisible();

    await me.goto('/');
    await isAboveTheFold(
      me,
      me.page.getByRole('button', { name: named(me, 'games:opponents.play', second) }),
    );
    await me.openRoomForm('xo');
    await me.link('common:modes.computer').tap();
    await expect(me.link(`games:opponents.${first}.name`)).toContainText(
      me.t('games:opponents.wins', { count: 1 }),
    );
    await isAboveTheFold(me, me.link(`games:opponents.${second}.name`));

    await me.openRoomForm('words', 'random');
    await isAboveTheFold(me, me.button('games:room.find'));
    await me.openRoomForm('words', 'create');
    await isAboveTheFold(me, me.button('games:room.createAction'));
    await me.button('games:room.createAction').tap();
    await isAboveTheFold(me, me.button('common:share.sendInvite'));
    await me.button('games:room.start').tap();
    await me.isAtMatch();
    await isAboveTheFold(me, me.button('common:share.sendInvite'));
  });
}

test('a game on the landing page makes a guest and opens its menu, once however often it is tapped', async ({
  visitor,
}) => {
  const me = await visitor();
  await me.goto('/');
  const held = await me.hold('/auth/guest');
  let requests = 0;
  me.page.on('request', (request) => (requests += Number(request.url().endsWith('/auth/guest'))));
  await me.button('common:gameNames.chess').dblclick();
  await me.button('main:playNow').click();
  await (await held()).continue();
  await me.isAt('/games/chess');
  expect(requests).toBe(1);
});

test('Home offers the game that waits in any game, and otherwise starts the opponent that it names', async ({
  guest,
}) => {
  const me = await guest();
  await me.openRoomForm('connect4');
  await me.link('common:modes.computer').click();
  await me.link('games:opponents.owl.name').click();
  await me.isAtMatch();
  await me.goto('/');
  await me.page.getByRole('button', { name: named(me, 'games:opponents.play', 'chick') }).click();
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await expect(me.page.locator('[data-player=yellow] [data-opponent=chick]')).toBeVisible();

  await me.goto('/game/xo/computer');
  await me.isAtMatch();
  await me.goto('/');
  await me.button('main:dashboard.resume').click();
  await expect(me.piece(5, 3)).toBeVisible();
});

test('Play says so in place if the guest cannot be made while the server is up, and works when pressed again', async ({
  visitor,
}) => {
  const me = await visitor({ allow: NETWORK_ERRORS });
  await me.goto('/');
  await me.page.route('**/api/auth/guest', (route) => route.abort(), { times: 1 });
  await me.button('main:playNow').click();
  await me.sees('common:errors.NETWORK');
  await me.button('main:playNow').click();
  await me.isAtMatch();
});
