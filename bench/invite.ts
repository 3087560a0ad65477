// `invite[=GAME]`: from an invite link to the board, in a fresh browser on a slow phone.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { http } from '../src/server/testing/client';
import { LightSocket } from './light-socket';
import { FRAME_WITH, PHONE, slowDown, withSlowSite } from './phone';
import { mediansOf } from './statistics';
import type { Row } from './statistics';

const RUNS = 5;

/** This runs in the page. It taps in the first frame in which the button works, so that nothing loads while one reads. */
const TAP_AND_TIME = `window.timed = (async () => {
  ${FRAME_WITH}
  await frameWith('main [type=submit]:enabled');
  while (!document.querySelector('main input').value) await frameWith('main input');
  const tap = performance.now();
  document.querySelector('main [type=submit]').click();
  const board = await frameWith('.match-board');
  const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
  return {
    'first paint ms': Math.round(performance.getEntriesByName('first-contentful-paint')[0].startTime),
    'button ms': Math.round(tap),
    'tap to board ms': Math.round(board - tap),
    'in all ms': Math.round(board),
    'script kB': Math.round(scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 100) / 10,
  };
})()`;

async function measure(origin: string, slowOrigin: string, gameType: string, language: string): Promise<Row> {
  const { accessToken: token } = (await http(origin, 'POST /auth/guest', { body: { name: 'Host' } })).body;
  const { roomId } = await (await LightSocket.connect(origin, { token })).ask('create-room', { gameType });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage(PHONE);
    await slowDown(page);
    await page.addInitScript(TAP_AND_TIME);
    await page.goto(`${slowOrigin}/join/${roomId}?lng=${language}`, { waitUntil: 'commit' });
    return await page.evaluate<Row>('timed');
  } finally {
    await browser.close();
  }
}

export default (gameType = 'connect4'): Promise<void> =>
  withSlowSite(async (origin, slowOrigin) => {
    const inLanguage = (language: string) => () => measure(origin, slowOrigin, gameType, language);
    console.table(await mediansOf(RUNS, { en: inLanguage('en'), ar: inLanguage('ar') }));
  });
