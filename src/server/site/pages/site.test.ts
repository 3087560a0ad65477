import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_TYPES, PUZZLE_GAMES } from '../../../games/catalog';
import { ROUTES, canonicalPathOf } from '../../../web/app/routes';
import { builtFile } from '../../platform/paths';
import { emptyDatabase, startSite } from '../../testing/site';
import { readBuildId } from './builds';
import { CACHE_FOR_GOOD } from './document';

async function start(env) {
  const { origin } = await startSite({ ...(await emptyDatabase('sqlite')), ...env });
  return async (path, headers) => {
    const response = await fetch(origin + path, { headers, redirect: 'manual' });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.text(),
    };
  };
}

const scriptsOf = (html) => [...new Set(html.match(/\/assets\/[\w-]+\.js/g))];
const brotliSize = (urls) => urls.reduce((sum, url) => sum + statSync(builtFile('web', `${url}.br`)).size, 0);

const nameOf = (url) => /([\w-]+)-\w+\.js$/.exec(url)[1];
const gamesIn = (urls, ending = '') => GAME_TYPES.filter((game) => urls.map(nameOf).includes(game + ending));

test('scripts stay within budget: 105 kB on the home page and 200 kB on any route', async () => {
  const get = await start();
  expect(brotliSize(scriptsOf((await get('/')).text))).toBeLessThanOrEqual(105_000);
  const everything = Object.keys(import.meta.glob('../../../../dist/web/assets/*.js')).map((file) =>
    file.replace(/.*(?=\/assets)/, ''),
  );
  const named = (...names) => everything.filter((url) => names.includes(nameOf(url)));
  // A route may fetch these later: what a signed-in player needs, and one game's own files.
  const later = named('live', 'play', 'endings', 'sharing', 'query', 'Analytics');
  const spares = named('spare-deals', 'offline');
  expect([...later, ...spares, ...named(...GAME_TYPES)]).toHaveLength(8 + GAME_TYPES.length);
  for (const route of ROUTES) {
    const listed = scriptsOf((await get(canonicalPathOf(route))).text);
    const mayNeedSpares = ['local', 'match'].includes(route.name);
    for (const game of route.gameType ? [route.gameType] : GAME_TYPES) {
      const loaded = new Set([
        ...listed,
        ...later,
        ...named(game, `${game}-art`),
        ...(mayNeedSpares ? spares : []),
      ]);
      expect(brotliSize([...loaded]), route.path).toBeLessThanOrEqual(200_000);
    }
  }
});

/** Each of these pages can show any of several games, and loads all their pictures. */
const LISTS_GAMES = `home games about today puzzles learn live rewards profile player group
  tournaments newTournament tournament projector`.split(/\s+/);

test('a page has the strings of no game but its own, unless it describes the games or has their puzzles', () => {
  for (const { name, path, namespaces, gameType } of ROUTES) {
    if (['home', 'games'].includes(name)) continue;
    const own = /puzzle/i.test(name) ? PUZZLE_GAMES : [name.endsWith('Grid') ? 'words' : gameType];
    const others = GAME_TYPES.filter((game) => !own.includes(game));
    expect(
      namespaces.filter((each) => others.includes(each.replace(/Board$/, ''))),
      path,
    ).toEqual([]);
  }
});

test('a page loads the rules and board of no game but its own, and pictures only if it lists games', async () => {
  const get = await start();
  for (const route of ROUTES) {
    const scripts = scriptsOf((await get(canonicalPathOf(route))).text);
    // The home page has a board of Connect 4, and shares its cards with the other public pages.
    const own =
      route.access === 'public' ? 'connect4' : route.name.endsWith('Grid') ? 'words' : route.gameType;
    expect(
      gamesIn(scripts).filter((game) => game !== own),
      route.path,
    ).toEqual([]);
    expect(scripts.map(nameOf).includes('pictures'), route.path).toBe(LISTS_GAMES.includes(route.name));
    if (['match', 'invite', 'login', 'register'].includes(route.name))
      expect(
        gamesIn(scripts, '-art').filter((game) => game !== own),
        route.path,
      ).toEqual([]);
  }
});

test('the style sheet, which has every game’s classes, stays under 20 kB', async () => {
  const sheets = (await (await start())('/login')).text.match(/\/assets\/[\w-]+\.css/g);
  expect(brotliSize(sheets)).toBeLessThan(20_000);
});

test('an invite to any game arrives drawn, and names all that its board needs in under 150 kB', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  for (const gameType of GAME_TYPES) {
    const { roomId } = await (await site.guest('Comet')).ask('create-room', { gameType });
    const html = await (await fetch(`${site.origin}/join/${roomId}`)).text();
    expect(html).toMatch(/<h1[^>]*>.Comet. /);
    const { strings } = JSON.parse(/id="page-data"[^>]*>(.*)<\/script>/.exec(html)[1]);
    expect(Object.keys(strings).filter((name) => GAME_TYPES.some((game) => name.startsWith(game)))).toEqual([
      gameType,
      `${gameType}Board`,
    ]);
    const scripts = scriptsOf(html);
    expect(scripts.map(nameOf)).toEqual(expect.arrayContaining(['react-dom', 'live', 'play']));
    expect([gamesIn(scripts), gamesIn(scripts, '-art')]).toEqual([[gameType], [gameType]]);
    expect(brotliSize(scripts), gameType).toBeLessThan(150_000);
  }
});

test('the language follows lng, then the cookie, then Accept-Language', async () => {
  const get = await start();
  const languageOf = async (...request) =>
    /<html lang="(\w+)" dir="(\w+)"/
      .exec((await get(...request)).text)
      .slice(1)
      .join();
  expect(await languageOf('/', { 'accept-language': 'fr' })).toBe('en,ltr');
  expect(await languageOf('/', { 'accept-language': 'fr, en;q=0.5, ar-EG;q=0.8' })).toBe('ar,rtl');
  expect(await languageOf('/', { 'accept-language': 'ar', cookie: 'a=b; language=en' })).toBe('en,ltr');
  expect(await languageOf('/?lng=ar', { cookie: 'language=en' })).toBe('ar,rtl');
  expect((await get('/')).headers.vary).toMatch(/Accept-Language, Cookie/);
});

test('every page has its own title, description and share card, in both languages', async () => {
  const get = await start({ PUBLIC_URL: 'https://games.example' });
  const titles = [];
  for (const route of ROUTES) {
    for (const language of ['en', 'ar']) {
      const { status, text } = await get(`${canonicalPathOf(route)}?lng=${language}`);
      const title = /<title>(.+?)<\/title>/.exec(text)[1];
      expect(status).toBe(200);
      expect(text).toContain(`<meta property="og:title" content="${title}"/>`);
      expect(text).toMatch(/<meta name="description" content="[^"{]{15,}"/);
      expect(text).toContain(`content="https://games.example/share-${language}.png"`);
      expect(text.includes('hrefLang="x-default"')).toBe(route.access === 'public');
      expect(text.includes('content="noindex"')).toBe(route.access !== 'public');
      titles.push(title);
    }
  }
  expect(new Set(titles).size).toBe(ROUTES.length * 2);
  for (const file of ['/share-en.png', '/share-ar.png', '/icon-192.png', '/icon-512.png'])
    expect((await get(file)).headers['content-type']).toBe('image/png');
});

test("the operator's settings are in the HTML, as text", async () => {
  const get = await start({
    SITE_NAME: '</script><b>Club',
    CONTACT_EMAIL: 'help@example.test',
    SOCIAL_URL: 'https://social.example/club',
  });
  const { text } = await get('/contact');
  expect(text).toContain('&lt;/script&gt;&lt;b&gt;Club');
  expect(text).not.toContain('<b>Club');
  expect(text).toContain('href="mailto:help@example.test?subject=');
  expect(text).toContain('href="https://social.example/club"');
});

test('unknown paths are a true 404, and old paths redirect', async () => {
  const get = await start();
  for (const path of [
    '/nowhere',
    '/games/draughts',
    '/game/xo/other',
    '/assets/gone.js',
    '/package.json',
    '/%2e%2e/package.json',
  ]) {
    expect((await get(path)).status, path).toBe(404);
  }
  expect((await get('/nowhere')).text).toContain('Page not found');
  expect([(await get('/sign-in')).headers.location, (await get('/game-menu')).headers.location]).toEqual([
    '/login',
    '/games/connect4',
  ]);
});

test('crawlers get a sitemap of the public pages', async () => {
  const get = await start({ PUBLIC_URL: 'https://games.example' });
  expect((await get('/robots.txt')).text).toContain('Sitemap: https://games.example/sitemap.xml');
  const { text } = await get('/sitemap.xml');
  expect(text).toContain('hreflang="ar" href="https://games.example/about?lng=ar"');
  expect(text).not.toMatch(/login|profile/);
});

test('assets are precompressed and cached for good, and pages are checked each time', async () => {
  const get = await start();
  const page = await get('/', { 'accept-encoding': 'br' });
  expect(page.headers).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'br' });
  expect((await get('/', { 'if-none-match': page.headers.etag })).status).toBe(304);
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await get(scriptsOf(page.text)[0], { 'accept-encoding': encoding });
    expect(headers).toMatchObject({
      'content-encoding': encoding,
      'cache-control': 'public, max-age=31536000, immutable',
    });
  }
  expect((await get('/sw.js')).headers['cache-control']).toBe('no-cache');
});

test('translation files are served under every name', async () => {
  const get = await start();
  const names =
    'common layout protected games connect4Board xoBoard registration main personality connect4 xo components/layout components/protected';
  for (const name of names.split(' ')) {
    for (const folder of ['/i18n/languages/english', '/api/i18n/languages/arabic']) {
      const { status, text } = await get(`${folder}/${name}.json`);
      expect([status, Object.keys(JSON.parse(text)).length > 0], name).toEqual([200, true]);
    }
  }
  expect((await get('/i18n/languages/french/common.json')).status).toBe(404);
});

test("strings are kept for good only under this build's id", async () => {
  const get = await start();
  const cacheFor = async (id) =>
    (await get(`/i18n/languages/english/common.json?v=${id}`)).headers['cache-control'];
  expect([await cacheFor(readBuildId()), await cacheFor('another')]).toEqual([CACHE_FOR_GOOD, 'no-cache']);
});

test("an idle connection is kept for longer than Caddy's two minutes", async () => {
  const { headers } = await (await start())('/');
  expect(Number(/timeout=(\d+)/.exec(headers['keep-alive'])[1])).toBeGreaterThan(120);
});

test("a dialog's backdrop needs no variables, which it does not inherit in older browsers", async () => {
  const get = await start();
  const { text } = await get(/\/assets\/[\w-]+\.css/.exec((await get('/')).text)[0]);
  const colours = text.match(/::backdrop\{background[^}]*/g);
  expect(colours.join()).not.toContain('var(');
});

test('a link with a stray percent sign after it leads to its page', async () => {
  const get = await start();
  expect((await get('/join/ABC2EF%')).headers.location).toBe('/join/ABC2EF');
});

test('the notices of the libraries, icons, fonts and word lists are served, and linked from every page', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  expect(await (await fetch(`${site.origin}/login`)).text()).toContain('href="/licences.txt"');
  const response = await fetch(`${site.origin}/licences.txt`);
  expect(response.headers.get('content-type')).toMatch(/^text\/plain; charset=utf-8/i);
  const text = await response.text();
  const packages = ['react', 'react-dom', 'lucide-react', '@fontsource/roboto', '@fontsource/tajawal'];
  const notices = [
    ...packages.map((name) => `node_modules/${name}/LICENSE`),
    ...['ar', 'en'].map((language) => `src/games/words/data/LICENSE-${language}.txt`),
  ];
  expect(notices.filter((file) => !text.includes(readFileSync(file, 'utf8').trim()))).toEqual([]);
});
