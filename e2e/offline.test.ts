import { once } from 'node:events';
import { createServer } from 'node:http';
import { games } from '../src/games';
import { replay } from '../src/games/moves';
import { startGame } from '../src/server/testing/client';
import { startRelay } from '../src/server/testing/relay';
import { AS_SHIPPED, NETWORK_ERRORS, SHORT_PHONE, expect, test } from './support/fixtures';

test.use({ ...AS_SHIPPED, reducedMotion: 'reduce', viewport: SHORT_PHONE });

const isInstalled = (me) =>
  me.page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

const keptGameFiles = (me) =>
  me.page.evaluate(async () =>
    (await (await caches.open('dorak-game-files')).keys()).map(({ url }) => url.split('/').at(-1)),
  );

/** The relay goes down too, because Playwright's switch does not reach the service worker's own requests. */
async function cutNetwork(me, relay) {
  await (await me.page.context().newCDPSession(me.page)).send('Network.clearBrowserCache');
  relay.goDown();
  await me.page.context().setOffline(true);
}

async function restoreNetwork(me, relay) {
  relay.restore();
  await me.page.context().setOffline(false);
}

const savedGame = async (me, gameType) =>
  JSON.parse(await me.stored(`offline:${gameType}${me.user ? `:${me.user.id}` : ''}`));
const yourTurn = (me) => me.heading('games:onlineGame.your_turn');
const result = (me) => me.main.getByRole('dialog');

/** Each of these makes some legal move. */
const ANY_MOVE = {
  connect4: playLastControl,
  xo: playLastControl,
  nim: playLastControl,
  memory: playLastControl,
  // The king walks out, so that it is soon mated.
  async chess(me) {
    const { start, moves } = await savedGame(me, 'chess');
    const legal = games.chess.legalMoves(replay(games.chess, start, moves));
    const king = moves
      .filter((_, ply) => ply % 2 === 0)
      .reduce((at, move) => (move.startsWith(at) ? move.slice(2, 4) : at), 'e1');
    const advance = legal.filter((each) => each.startsWith(king)).sort((a, b) => b[3] - a[3])[0];
    const move = advance ?? legal.find((each) => each.startsWith('e2')) ?? legal[0];
    await me.square(move.slice(0, 2)).click();
    await me.square(move.slice(2, 4)).click();
  },
  async words(me) {
    await me.button('wordsBoard:pass').click();
    await me.button('wordsBoard:pass', me.dialog).click();
  },
};

function playLastControl(me) {
  return me.main.getByRole('group').getByRole('button', { disabled: false }).last().click();
}

async function playToTheEnd(me, gameType) {
  for (;;) {
    await expect(yourTurn(me).or(result(me))).toBeVisible({ timeout: 60_000 });
    if (await result(me).isVisible()) return;
    const { moves } = await savedGame(me, gameType);
    await ANY_MOVE[gameType](me);
    await expect.poll(async () => (await savedGame(me, gameType)).moves.length).toBeGreaterThan(moves.length);
  }
}

/** Opens a game against this opponent, as the menu's links do. */
async function challenge(me, gameType, opponent) {
  await me.page.evaluate(
    ([path, state]) => {
      history.pushState({ state, key: 'challenge' }, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    [`/game/${gameType}/computer`, { opponent }],
  );
}

for (const [gameType, file] of [
  ['connect4', 'shortcuts.bin'],
  ['xo'],
  ['nim'],
  ['memory'],
  ['chess'],
  ['words', 'en-accepted.txt'],
])
  test(`${gameType} is finished offline after a reload`, async ({ playerBehindRelay }) => {
    const { me, relay } = await playerBehindRelay();
    await me.goto(`/games/${gameType}`);
    await isInstalled(me);
    if (file) await expect.poll(() => keptGameFiles(me)).toContain(file);
    await cutNetwork(me, relay);
    await me.goto('/');
    await challenge(me, gameType, 'owl');
    await expect(me.text('games:offline.beforeMoving')).toBeInViewport();
    await ANY_MOVE[gameType](me);
    await expect.poll(async () => (await savedGame(me, gameType)).stage).toBe('underway');
    const { start } = await savedGame(me, gameType);
    await me.goto(`/game/${gameType}/computer`);
    await playToTheEnd(me, gameType);
    expect(await savedGame(me, gameType)).toMatchObject({ start, opponent: 'owl', stage: 'over' });
  });

test('a visitor who has only seen the landing page can play and learn offline, and is sent to log in online', async ({
  visitor,
  site,
  cleanUp,
}) => {
  const relay = await startRelay(Number(site.env.PORT));
  cleanUp(() => relay.close());
  const me = await visitor({
    origin: `http://127.0.0.1:${relay.port}`,
    allow: NETWORK_ERRORS,
    language: 'ar',
  });
  await me.goto('/');
  await isInstalled(me);
  // The engines of Connect 4, chess and tawla are kept, but no book, dictionary or network.
  expect((await keptGameFiles(me)).toSorted()).toEqual([...Array(3).fill('assembly.wasm'), 'network.bin']);
  await cutNetwork(me, relay);

  // Home is kept whole, where any other page is only the frame.
  expect(await (await me.goto('/')).text()).toContain(`${me.t('main:home.title')}</h1>`);
  await me.goto('/game/connect4/computer');
  await me.sees('games:offline.beforeMoving');
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await me.goto('/game/words/computer');
  await me.sees('games:refusals.missing_file');
  await me.goto('/learn');
  await me.main.getByRole('listitem').getByRole('link').first().click();
  await expect(me.page.locator('[data-lesson]')).toBeVisible();
  await me.goto('/analysis/chess');
  await expect(me.main.getByRole('listitem').getByRole('button', { name: /\+0\.\d/ })).not.toHaveCount(0);
  await me.goto('/games/xo');
  await me.link('common:modes.local').click();
  await me.isAt('/match/local-xo');

  await restoreNetwork(me, relay);
  await me.goto('/games/xo');
  await me.isAt('/login');
  await me.goto('/match/offline-connect4');
  await expect(me.pieces).toHaveCount(2);
});

test('a computer game that loses its connection is carried on offline, and the server pays nothing for it @main', async ({
  playerBehindRelay,
  rival,
}) => {
  const { me, relay } = await playerBehindRelay();
  const self = await rival({ user: me.user });
  await me.goto('/game/memory/computer');
  await me.move(0);
  await expect(me.pieces).toHaveCount(1);
  const { state } = await self.ask('resume-computer-game', { gameType: 'memory' });
  await isInstalled(me);
  await cutNetwork(me, relay);
  await me.page.reload();
  await expect(me.text('games:offline.offer')).toBeInViewport();
  await me.button('games:offline.carryOn').click();
  await me.isAt('/match/offline-memory');
  const { cards } = (await savedGame(me, 'memory')).start;
  expect(cards[0]).toBe(state.board[0]);

  await restoreNetwork(me, relay);
  await self.hears('computer-state', ({ reason }) => reason === 'abandoned');
  await me.move(cards.lastIndexOf(cards[0]));
  for (const face of new Set(cards.filter((each) => each !== cards[0])))
    for (const card of [cards.indexOf(face), cards.lastIndexOf(face)]) await me.move(card);
  await expect(result(me)).toBeVisible();
  expect(JSON.parse(await me.stored(`offlineWins:${me.user.id}`))).toEqual({
    memory: { [state.opponent]: 1 },
  });
  expect((await self.http('GET /auth/me')).body.score).toBe(0);
  await result(me).locator('.btn-primary').click();
  await me.isAtMatch();
});

test('dominoes is carried on offline with the same hand, against hands that are dealt again', async ({
  playerBehindRelay,
}) => {
  const { me, relay } = await playerBehindRelay();
  await me.goto('/game/dominoes/computer');
  const playable = me.page.locator('[data-tile][aria-disabled=false]').first();
  await playable.waitFor();
  const tiles = () =>
    me.page.locator('[data-tile]').evaluateAll((all) => all.map(({ dataset }) => dataset.tile));
  const hand = await tiles();
  await isInstalled(me);
  await cutNetwork(me, relay);
  await me.button('games:offline.carryOn').click();
  await me.isAt('/match/offline-dominoes');
  await playable.waitFor();
  expect(await tiles()).toEqual(hand);
  await playable.click();
  await me.page.evaluate(() => document.querySelector('[data-end]')?.click());
  await expect.poll(async () => (await savedGame(me, 'dominoes')).moves.length).toBeGreaterThan(1);
});

test('Ludo is played against the computer with no network, though it was never opened before', async ({
  playerBehindRelay,
}) => {
  const { me, relay } = await playerBehindRelay();
  await me.goto('/');
  await isInstalled(me);
  await cutNetwork(me, relay);
  await me.goto('/game/ludo/computer');
  await me.isAt('/match/offline-ludo');
  await expect(me.page.locator('[data-die]')).toBeVisible();
  // Two sixes would leave the player a choice to make before the computer's first roll.
  await expect(async () => {
    await me.page.keyboard.press('1');
    expect(await me.announced().textContent()).toMatch(/Katkoot. rolled/);
  }).toPass();
});

test('during a live game no tab has an engine, even offline, until the game must be over', async ({
  playerBehindRelay,
  rival,
}) => {
  const { me, relay } = await playerBehindRelay();
  await me.page.context().clock.install();
  const [self, other] = [await rival({ user: me.user }), await rival()];
  await me.goto('/');
  await isInstalled(me);
  const roomId = await startGame(self, other, { gameType: 'xo' });
  await expect.poll(() => me.stored('liveGame')).not.toBeNull();
  await cutNetwork(me, relay);
  const tab = await me.newTab();
  await tab.goto('/analysis/xo');
  await tab.sees('games:refusals.already_in_game');
  await tab.goto('/game/xo/computer');
  await tab.sees('games:offline.lockedText');
  await self.ask('player-left', { roomId, permanent: true });
  await tab.page.context().clock.fastForward('15:00');
  await tab.sees('games:offline.beforeMoving');
});

test('with a signal but no data, a computer game is played offline', async ({ playerBehindRelay }) => {
  const { me, relay } = await playerBehindRelay();
  await me.goto('/games');
  await isInstalled(me);
  relay.goSilent();
  await me.goto('/game/xo/computer');
  await me.sees('games:offline.beforeMoving');
  await me.move(4);
  await expect(me.pieces).toHaveCount(2);
});

/** Stands between a browser and the site. Once `isDeployed` is set, the service worker is another build's, with a new book. */
async function startDeployable(site, cleanUp) {
  const state = { isDeployed: false, hasNewBook: false };
  const server = createServer(async (request, response) => {
    if (request.url.includes('-new/') && !state.hasNewBook) return response.writeHead(503).end();
    const answer = await fetch(site.origin + request.url.replace('-new/', '/'));
    let body = Buffer.from(await answer.arrayBuffer());
    if (request.url === '/sw.js' && state.isDeployed)
      body = String(body)
        .replace(/dorak-(?!game)/, 'dorak-new-')
        .replace('/openings.bin`', '-new/openings.bin`');
    const headers = ['content-type', 'cache-control'].map((name) => [name, answer.headers.get(name) ?? '']);
    response.writeHead(answer.status, Object.fromEntries(headers)).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cleanUp(() => server.close().closeAllConnections());
  return Object.assign(state, { origin: `http://127.0.0.1:${server.address().port}` });
}

test('an update keeps what is cached until all of the new files have arrived', async ({
  visitor,
  site,
  cleanUp,
}) => {
  const deployable = await startDeployable(site, cleanUp);
  const me = await visitor({ origin: deployable.origin, allow: NETWORK_ERRORS });
  await me.goto('/analysis/connect4');
  await isInstalled(me);
  await expect.poll(() => keptGameFiles(me)).toContain('openings.bin');
  const areBooksNew = () =>
    me.page.evaluate(async () => {
      const files = await (await caches.open('dorak-game-files')).keys();
      return files.filter(({ url }) => url.includes('openings')).map(({ url }) => url.includes('-new/'));
    });

  deployable.isDeployed = true;
  const stateAfterInstalling = await me.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    if (installing.state === 'installing')
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(stateAfterInstalling).toBe('redundant');
  expect(await areBooksNew()).toEqual([false]);
  await me.page.context().setOffline(true);
  await me.goto('/analysis/connect4');
  await expect(me.main.getByRole('listitem').getByRole('button')).toHaveCount(7);

  await me.page.context().setOffline(false);
  deployable.hasNewBook = true;
  // This page fetches nothing. A fetch can keep the old worker busy, and the new one then waits for minutes.
  await me.page.goto(`${deployable.origin}/robots.txt`);
  await me.page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await expect.poll(areBooksNew).toEqual([true]);
});
