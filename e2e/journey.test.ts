import { QUICK_WIN, newEmail } from '../src/server/testing/client';
import { AS_SHIPPED, PHONE, expect, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

test.use(AS_SHIPPED);

async function signUpByHand(visitor, site, details) {
  const email = newEmail();
  await visitor.goto('/register');
  await visitor.register({ ...details, email });
  await visitor.isAt('/check-email');
  const mail = await site.mailbox.waitFor(email);
  expect(mail.subject).toBe(
    visitor.t('mail:confirm.subject', { site: visitor.language === 'ar' ? 'دورك' : 'Dorak' }),
  );
  await visitor.goto(mail.link);
  await visitor.isAt('/login');
  await visitor.logIn(email);
  await visitor.isAt('/');
}

const LATIN = { firstName: 'Player', lastName: 'One (1)' };
const ARABIC = { firstName: 'اللاعب', lastName: 'Two الثاني' };

for (const [language, otherLanguage] of [
  ['en', 'ar'],
  ['ar', 'en'],
]) {
  test(`two people go from sign-up to the leaderboard, in ${language} against ${otherLanguage} @main`, async ({
    visitor,
    ownSite,
  }) => {
    const site = await ownSite();
    const first = await visitor({ site, language });
    const second = await visitor({ site, language: otherLanguage, viewport: PHONE, hasTouch: true });
    await Promise.all([signUpByHand(first, site, LATIN), signUpByHand(second, site, ARABIC)]);

    await test.step('Connect 4 against a random opponent', async () => {
      await first.findOpponent('connect4');
      await first.sees('games:onlineGame.waiting');
      await second.findOpponent('connect4');
      await playInTurn([first, second], QUICK_WIN.connect4);
      await expect(first.dialog).toContainText(first.t('games:result.points', { count: 5 }));
      await expect(second.dialog).toContainText(second.t('games:result.loss'));

      for (const { page, piece } of [first, second]) {
        const [board, red, yellow] = await Promise.all(
          [page.locator('.match-board'), piece(5, 0), piece(5, 1)].map((each) => each.boundingBox()),
        );
        const columnOf = ({ x, width }) => Math.floor((7 * (x + width / 2 - board.x)) / board.width);
        expect([columnOf(red), columnOf(yellow)], 'counted from the left in both languages').toEqual([0, 1]);
        await expect(page.locator('[data-winning]')).toHaveCount(4);
      }
    });

    await test.step('XO in a private room', async () => {
      await first.joinRoom('xo', await second.createRoom('xo'));
      await playInTurn([second, first], QUICK_WIN.xo);
      await expect(second.dialog).toContainText(second.t('games:result.points', { count: 3 }));
      await second.button('games:exit').click();
      await second.isAt('/games/xo');
    });

    for (const [rank, each] of [first, second].entries()) {
      await each.goto('/leaderboard');
      await expect(each.main).toContainText(`${each.t('personality:leaderboard.yourRank')}${rank + 1}`);
      const rows = each.page.locator('table').first().locator('tbody tr');
      await expect(each.page.locator('table')).toHaveCount(2);
      await expect(rows.locator('bdi')).toHaveText(['Player O.', 'اللاعب T.']);
      await expect(rows.locator('td:last-child')).toHaveText(['5', '3']);
      for (const row of await rows.all()) {
        const [name, score] = await Promise.all(
          ['bdi', 'td:last-child'].map((part) => row.locator(part).boundingBox()),
        );
        expect(name.y).toBeGreaterThan(score.y);
        expect(name.x < score.x).toBe(each.language === 'en');
      }
    }
  });
}

test('an invite keeps its language, and survives signing up and confirming in another browser', async ({
  site,
  player,
  visitor,
}) => {
  const host = await player({
    language: 'ar',
    permissions: ['clipboard-read', 'clipboard-write'],
    details: { firstName: 'Host' },
  });
  const code = await host.createRoom('xo');
  await host.button('games:room.copyLink').click();
  const link = await host.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${site.origin}/join/${code}?lng=ar`);
  await host.goto(link);
  await host.sees('games:invite.yoursText');
  await host.goto('/about');

  const email = newEmail();
  const newcomer = await visitor();
  await newcomer.goto(link);
  newcomer.speak('ar');
  await expect(newcomer.page.locator('h1')).toContainText(/Host.*إكس أو/);
  await newcomer.link('games:invite.login').click();
  await newcomer.link('registration:register').click();
  await newcomer.register({ firstName: 'Guest', email });

  const elsewhere = await visitor();
  await elsewhere.goto((await site.mailbox.waitFor(email)).link);
  await elsewhere.isAt('/login');
  elsewhere.speak('ar');
  await elsewhere.logIn(email);
  await elsewhere.button('games:invite.accept').click();
  await elsewhere.sees('games:absence.notHere');

  await expect(host.page.locator('[data-room-banner]:visible')).toContainText('Guest O.');
  await host.link('layout:room.open', host.page).click();
  await host.move(4);
  await expect(elsewhere.piece(1, 1)).toBeVisible();

  await newcomer.goto(link);
  await newcomer.button('games:invite.watch').click();
  await expect(newcomer.piece(1, 1)).toBeVisible();
});

test('a first run needs no mail server @main', async ({ visitor, ownSite }) => {
  const site = await ownSite({ SMTP_URL: '' });
  const [me, email] = [await visitor({ site }), newEmail()];
  await me.goto('/register');
  await me.register({ email });
  await me.link('registration:confirmNow').click();
  await me.isAt('/login');
  await me.logIn(email);
  await me.isAt('/');
  expect(site.output).toMatch(/^http:\S+\/confirm-email\?token=\S+$/m);
});

test('over plain http under another host name you can register, copy a code and play', async ({
  visitor,
  rival,
  ownSite,
}) => {
  const site = await ownSite({ CONFIRM_EMAIL: 'off' });
  const [me, email] = [
    await visitor({ site, origin: site.origin.replace('127.0.0.1', 'games.test') }),
    newEmail(),
  ];
  await me.goto('/register');
  expect(await me.page.evaluate(() => isSecureContext)).toBe(false);
  await me.register({ email });
  await me.isAt('/');

  const roomId = await me.createRoom('connect4');
  await me.button('games:room.copyCode').click();
  await expect(me.button('common:copied')).toBeFocused();
  await me.button('games:menu.back').click();
  await me.page.getByRole('textbox').press('ControlOrMeta+v');
  await expect(me.page.getByRole('textbox')).toHaveValue(roomId);

  const other = await rival({ site });
  await me.button('games:room.joinAction').click();
  await other.ask('join-room', { roomId });
  await me.move(3);
  await other.hears('game-state', ({ ply }) => ply === 1);
});
