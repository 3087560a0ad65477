import { AS_SHIPPED, NETWORK_ERRORS, PHONE, expect, refused, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

const hrefs = (region) =>
  region.getByRole('link').evaluateAll((links) => links.map((link) => link.getAttribute('href')));

test('the fullest header leaves the site’s name whole on the narrowest screen that shows it', async ({
  player,
}) => {
  for (const language of ['en', 'ar']) {
    const me = await player({ language, viewport: { width: 1024, height: 768 } });
    await me.goto('/games');
    await expect(me.link('layout:nav.today', me.header)).toBeVisible();
    await me.page.evaluate(() => document.fonts.ready);
    expect(
      await me.header
        .locator('bdi')
        .first()
        .evaluate((name) => name.scrollWidth - name.clientWidth),
    ).toBe(0);
  }
});

test('the header and footer offer what each visitor may use', async ({ visitor, player }) => {
  const [newcomer, me] = [await visitor(), await player()];
  await Promise.all([newcomer.goto('/'), me.goto('/')]);
  const everyone = ['/', '/games', '/about', '/contact'];
  expect(await hrefs(newcomer.header.getByRole('navigation'))).toEqual([...everyone, '/login']);
  await me.openMenu();
  expect((await hrefs(me.header)).slice(1)).toEqual([
    '/',
    '/games',
    '/today',
    '/leaderboard',
    '/rewards',
    '/about',
    '/contact',
    '/notifications',
    '/profile',
    '/friends',
    '/learn',
    '/tournaments',
    '/watch',
  ]);
  await expect(newcomer.header).toHaveCSS('position', 'fixed');

  const footer = newcomer.page.getByRole('contentinfo');
  expect(await hrefs(footer)).toEqual([
    '/about',
    '/contact',
    '/privacy-policy',
    '/terms-of-use',
    '/licences.txt',
    expect.stringMatching(/^https:/),
    expect.stringMatching(/^https:/),
  ]);
  await expect(footer.locator('a[target=_blank]')).toHaveText([
    'Privacy policy',
    'Terms of use',
    'Licences',
    'Share on WhatsApp',
    'Share on Facebook',
  ]);
  await expect(footer).toContainText('All rights reserved');

  await newcomer.link('layout:footer.support', footer).click();
  await expect(newcomer.page).toHaveTitle('Contact · Dorak Games');
  await expect(newcomer.page.locator('h1')).toBeFocused();
  expect(await newcomer.page.evaluate(() => scrollY)).toBe(0);
});

test('on a phone the menu opens and closes, and the language switch stays outside it', async ({
  visitor,
}) => {
  const me = await visitor({ viewport: PHONE });
  await me.goto('/');
  const menu = me.header.getByRole('navigation');
  await expect(me.page.getByRole('button', { name: 'العربية' })).toBeVisible();
  for (const close of [
    () => me.button('layout:menu').click(),
    () => me.page.keyboard.press('Escape'),
    () => me.link('layout:nav.about', menu).press('Escape'),
    () => me.link('layout:nav.about', menu).click(),
  ]) {
    await expect(menu).toBeHidden();
    await me.button('layout:menu').click();
    await expect(menu).toBeVisible();
    await close();
  }
  await me.isAt('/about');
  await expect(menu).toBeHidden();
});

test('language and theme are saved, and are right before any script has loaded', async ({ visitor }) => {
  const me = await visitor({ allow: NETWORK_ERRORS, colorScheme: 'dark' });
  const html = me.page.locator('html');
  await me.goto('/about?lng=en');
  await expect(html).toHaveAttribute('data-theme', 'light');
  await expect(html).toHaveCSS('font-family', /^Roboto/);
  await me.button('layout:darkTheme').click();
  await me.page.getByRole('button', { name: 'العربية' }).click();
  await expect(me.page).toHaveTitle('من نحن · ألعاب دورك');
  await me.isAt('/about');
  expect([await me.stored('theme'), await me.stored('language')]).toEqual(['dark', 'ar']);

  await me.page.route('**/*.js', (route) => route.abort());
  await me.page.reload();
  await expect(html).toHaveAttribute('lang', 'ar');
  await expect(html).toHaveAttribute('dir', 'rtl');
  await expect(html).toHaveCSS('background-color', 'rgb(13, 17, 34)');
  await expect(html).toHaveCSS('font-family', /^Tajawal/);
  await expect(me.page.locator('h1')).toBeVisible();
});

test('the language is detected in order: address, cookie, local storage, session storage, browser', async ({
  visitor,
}) => {
  const me = await visitor({ locale: 'ar-EG' });
  const languageAfter = async (script, path = '/games') => {
    await me.page.evaluate(script);
    await me.goto(path);
    await expect(me.page.locator('h1')).toBeVisible();
    return me.page.locator('h1').innerText();
  };
  await me.goto('/');
  expect(await languageAfter('0')).toBe('الألعاب');
  expect(await languageAfter('sessionStorage.language = "en"')).toBe('Games');
  expect(await languageAfter('document.cookie = "language=; max-age=0"; localStorage.language = "ar"')).toBe(
    'الألعاب',
  );
  expect(await languageAfter('document.cookie = "language=en"')).toBe('Games');
  expect(await languageAfter('0', '/games?lng=ar')).toBe('الألعاب');
});

test('public pages can be read, and their language changed, with scripts off @main', async ({ visitor }) => {
  const me = await visitor({ javaScriptEnabled: false, language: 'ar', viewport: PHONE });
  const pages = {
    '/': 'main:home.lead',
    '/games': 'xo:tagline',
    '/about': 'main:about.text',
    '/contact': 'main:contact.lead',
    '/privacy-policy': 'legal:privacy.analytics.off',
    '/terms-of-use': 'legal:terms.service.text',
  };
  for (const [path, key] of Object.entries(pages)) {
    await me.page.goto(path);
    await me.sees(key);
  }
  await me.page.getByRole('link', { name: 'English' }).click();
  await expect(me.page.locator('h1')).toHaveText('Terms of use');
});

test('the hero board plays at once, and the site contacts no other host', async ({ site, visitor }) => {
  const me = await visitor();
  const origins = new Set();
  me.page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  await me.goto('/');
  await me.move(6);
  await me.sees('main:home.board.lost');
  await me.button('main:home.board.reset').click();
  await me.move(3);
  await me.sees('main:home.board.won');
  await expect(me.main.getByRole('heading', { level: 3 })).toHaveText([
    'Connect 4',
    'XO',
    'Chess',
    'Ludo',
    'Dominoes',
    'Tawla',
    'Words',
    'Memory',
    'Nim',
    'Your way to play',
    'Quick on any connection',
    'Rivals and rewards',
  ]);
  await me.link('main:home.contactLink').click();
  await me.link('layout:nav.about', me.header).click();
  await expect(me.main.getByRole('img')).toBeVisible();
  await me.link('main:about.action').click();
  await me.isAt('/games');
  expect([...origins]).toEqual([site.origin]);
});

test('the e-mail card is a prefilled draft, and is disabled for an account with no address', async ({
  player,
}) => {
  const me = await player();
  await me.goto('/contact');
  await expect(me.link('main:contact.email.action')).toHaveAttribute(
    'href',
    new RegExp(`^mailto:\\?subject=A%20message.*&body=.*${encodeURIComponent(me.user.email)}$`),
  );
  // This server makes no such member, but the page may be given another as API_URL.
  const without = await player();
  await without.page.route('**/api/auth/me', (route) =>
    route.fulfill({ json: { ...without.user, email: '' } }),
  );
  await without.goto('/contact');
  await without.sees('main:missingEmailMessage');
  await expect(without.link('main:contact.email.action')).toBeDisabled();
});

test('an unknown path is an error page with a way back', async ({ visitor }) => {
  const me = await visitor({ allow: [refused(404)] });
  expect((await me.goto('/nowhere')).status()).toBe(404);
  await me.sees('layout:pages.notFound.description');
  await me.button('common:goBack').click();
  await me.isAt('/');
});

test('a page that fails shows its message inside the layout', async ({ player }) => {
  const me = await player({ allow: [/TypeError/] });
  await me.page.route('**/api/users/profile', (route) => route.fulfill({ json: {} }));
  await me.goto('/games');
  await me.link('layout:nav.rewards', me.header).click();
  await me.sees('common:crash');
  await me.button('common:goBack').click();
  await me.sees('main:games.lead');
});

test('page views go out only after consent, with no token or room code', async ({ visitor, ownSite }) => {
  const me = await visitor({
    site: await ownSite({ GA_MEASUREMENT_ID: 'G-TEST123' }),
    allow: [refused(404)],
  });
  const loads = [];
  await me.page.route(
    'https://www.googletagmanager.com/**',
    (route) => (
      loads.push(route.request().url()),
      route.fulfill({ contentType: 'text/javascript', body: '' })
    ),
  );
  const sent = () => me.page.evaluate(() => (window.dataLayer ?? []).map((call) => [...call]));
  const views = async () =>
    (await sent())
      .filter(([, name]) => name === 'page_view')
      .map(([, , page]) => new URL(page.page_location).pathname);

  await me.goto('/join/SECRET?token=SECRET');
  await me.sees('layout:consent.question');
  expect([loads, await sent()]).toEqual([[], []]);
  await me.button('layout:consent.yes').click();
  await me.link('layout:nav.about', me.header).click();
  await expect.poll(views).toEqual(['/join/code', '/about']);
  expect(JSON.stringify(await sent())).not.toContain('SECRET');
  await expect.poll(() => loads).toEqual(['https://www.googletagmanager.com/gtag/js?id=G-TEST123']);

  await me.button('layout:consent.change').click();
  await me.button('layout:consent.no').click();
  await me.link('layout:nav.games', me.header).click();
  await me.sees('main:games.lead');
  expect(await views()).toHaveLength(2);
});

test('a tab left open across a deploy recovers by itself', async ({ visitor }) => {
  const me = await visitor({ allow: [refused(404)] });
  await me.goto('/');
  await me.page.route('**/assets/auth-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await Promise.all([me.page.waitForEvent('load'), me.link('layout:login', me.header).click()]);
  await me.sees('registration:loginLead');
});

test('the site is installable; with no network local games work and other pages say so', async ({
  playerBehindRelay,
}) => {
  const { me, relay } = await playerBehindRelay(AS_SHIPPED);
  await me.goto('/');
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await me.page.context().newCDPSession(me.page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );

  await devtools.send('Network.clearBrowserCache');
  relay.goDown();
  await me.page.context().setOffline(true);
  await me.goto('/games');
  await me.page.getByRole('button', { name: 'العربية' }).click();
  me.speak('ar');
  await me.link('main:playNow').click();
  await me.link('common:modes.local').click();
  await playInTurn([me], [0, 1, 0, 1, 0, 1, 0]);
  await me.sees('connect4:won');

  await me.link('layout:nav.home', me.header).click();
  await me.sees('games:quick.match');
  await me.openMenu();
  await me.link('layout:nav.profile', me.header).click();
  await me.sees('common:offline.page');
  relay.restore();
  await me.page.context().setOffline(false);
  await me.sees('personality:history.title');
});
