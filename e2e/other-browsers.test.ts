import { writeFileSync } from 'node:fs';
import { GAME_TYPES } from '../src/games/catalog';
import { connect } from '../src/server/testing/client';
import { canTest } from '../src/server/testing/programs';
import { startRelay } from '../src/server/testing/relay';
import { until } from '../src/server/testing/wait';
import { OFFERED } from './support/boards';
import { expect, test } from './support/fixtures';
import { OTHER_BROWSERS } from './support/other-browsers';
import { OtherVisitor } from './support/other-visitor';
import { wordsIn } from './support/words';

async function acceptInviteAndWin(me, host) {
  const { roomId } = await host.ask('create-room', { gameType: 'xo' });
  await me.goto(`/join/${roomId}?lng=en`);
  await me.isTrue("document.querySelector('main input').value");
  // The field may move when the site's font comes in.
  await me.isTrue("!document.querySelector('[data-fonts-wait]') && document.fonts.status === 'loaded'");
  await me.click('main input');
  await me.type('Layla\n');
  await me.has('.match-board');
  for (const [ply, move] of [8, 0, 3, 1, 4, 2].entries()) {
    await until(() => host.heard('game-state').at(-1)?.ply === ply);
    if (ply % 2 === 0) await host.ask('make-move', { roomId, move });
    else await me.click(`.match-board [role=group] button:nth-child(${move + 1})`);
  }
  await me.has('[data-result]', me.t('games:result.win'));
  expect(Object.values(host.heard('game-state').at(-1).names)).toContain('Layla');
}

/** A word takes thought, so the turn is passed once a tile has answered a tap. */
async function passInWords(me) {
  await me.click('[data-tile]');
  await me.has('[data-tile][aria-pressed=true]');
  await me.press('wordsBoard:pass');
  await me.press('wordsBoard:pass', 'dialog');
}

async function moveAgainstComputer(me, socket, gameType) {
  // In classic Ludo nobody can move until they roll a six.
  const options = gameType === 'ludo' ? { variant: 'quick' } : undefined;
  const { roomId } = await socket.ask('start-computer-game', { gameType, options, opponent: 'chick' });
  await me.goto(`/match/${roomId}`);
  await me.has(OFFERED);
  const readPly = async () => (await socket.ask('get-room-state', { roomId, peek: true })).state.ply;
  const before = await readPly();
  if (gameType === 'words') await passInWords(me);
  async function tapAndRead() {
    if (gameType !== 'words') await me.tapBoard();
    return readPly();
  }
  await expect.poll(tapAndRead, { intervals: [150], timeout: 60_000 }).toBeGreaterThan(before);
}

async function browseInArabic(me) {
  await me.goto('/');
  await me.click('header [lang=ar]');
  me.t = wordsIn('ar');
  await me.isTrue("document.dir === 'rtl'");
  await me.click('nav a[href="/games"]');
  await me.isAt(/^\/games$/);
  await me.send('back');
  await me.isAt(/^\/$/);
  await me.isTrue('document.documentElement.scrollWidth <= innerWidth');
}

async function playOffline(me, relay) {
  await me.isTrue('navigator.serviceWorker.controller');
  expect(await me.errors()).toBe('');
  relay.goDown();
  await me.goto('/analysis/chess');
  await me.has('main li button', '+0.');
  const from = await me.find('[data-chess-square][aria-label^=e2]');
  const side = await me.run("return document.querySelector('[data-chess-square]').offsetHeight");
  await me.drag(...[0, 1, 2].map((ranks) => ({ ...from, y: from.y - ranks * side })));
  await me.has('[data-node]', 'e4');
}

for (const { name, isInstalled, start } of OTHER_BROWSERS)
  if (canTest(name, isInstalled))
    test(`in ${name} a guest comes by an invite, moves in every game, and goes on offline`, async ({
      site,
      rival,
      cleanUp,
    }) => {
      // Starting a whole browser takes many times as long on a busy machine.
      test.slow();
      const relay = await startRelay(Number(site.env.PORT));
      cleanUp(() => relay.close());
      const me = new OtherVisitor(await start(cleanUp), `http://127.0.0.1:${relay.port}`);
      cleanUp(async () => {
        if (test.info().status !== 'passed')
          writeFileSync(test.info().outputPath('screen.png'), await me.send('screenshot'), 'base64');
      });
      await me.send('resize', { width: 500, height: 900 });

      await acceptInviteAndWin(me, await rival());
      const socket = await connect(site.origin, await me.run('return localStorage.accessToken'));
      cleanUp(() => socket.close());
      for (const gameType of GAME_TYPES)
        await test.step(gameType, () => moveAgainstComputer(me, socket, gameType));
      await browseInArabic(me);
      await playOffline(me, relay);
      expect(await me.errors()).toBe('');
    });
