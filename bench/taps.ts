// `taps`: how soon a tap on each board shows its effect, with the processor slowed fourfold.
import { chromium } from '@playwright/test';
import type { Browser } from '@playwright/test';
import { NEXT_CONTROL, OFFERED } from '../e2e/support/boards';
import { findChromium } from '../scripts/chromium.js';
import { GAME_TYPES } from '../src/games/catalog';
import type { GameType } from '../src/games/catalog';
import { SECOND } from '../src/protocol/constants';
import { http } from '../src/server/testing/client';
import { PHONE, slowDown, withSlowSite } from './phone';
import { median, percentile } from './statistics';
import type { Row } from './statistics';

const TAPS = 8;

/**
 * This runs in the page. It times from the lifting of the finger until a frame in which the board has changed has been
 * painted. That includes any wait for a page that was busy.
 */
const TIME_TAPS = `window.times = [];
addEventListener('pointerup', ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(() => times.push(performance.now() - timeStamp), { priority: 'user-blocking' }));
  });
  observer.observe(document.querySelector('.match-board'), { subtree: true, childList: true, attributes: true });
}, true)`;

/** Plays the computer on the server, as a new guest, so a move's answer takes the slow network's round trip. */
async function measure(browser: Browser, origin: string, gameType: GameType): Promise<Row> {
  const { accessToken, refreshToken, ...user } = (
    await http(origin, 'POST /auth/guest', { body: { name: 'Guest' } })
  ).body;
  const localStorage = Object.entries({
    accessToken,
    refreshToken,
    user: JSON.stringify({ ...user, name: 'Guest' }),
  }).map(([name, value]) => ({ name, value }));
  const page = await browser.newPage({
    ...PHONE,
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  await page.goto(`${origin}/game/${gameType}/computer`);
  await page.locator('.match-board').waitFor();
  await slowDown(page);
  await page.evaluate(TIME_TAPS);
  for (let tap = 0; tap < TAPS; tap++) {
    await page.waitForTimeout(SECOND / 2);
    await page.locator(`${OFFERED}, [data-result]`).first().waitFor();
    if (await page.locator('[data-result]').count()) break;
    await (await page.evaluateHandle<Element>(NEXT_CONTROL)).asElement()?.tap({ force: true });
  }
  await page.waitForTimeout(SECOND);
  const times = (await page.evaluate<number[]>('times')).map(Math.round);
  await page.close();
  console.log(`  ${gameType}: ${times.join(', ')}`);
  return { taps: times.length, 'median ms': median(times), 'slowest ms': percentile(times, 1) };
}

export default (only?: string): Promise<void> =>
  withSlowSite(async (_, origin) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const table: Record<string, Row> = {};
    try {
      for (const gameType of GAME_TYPES.filter((each) => !only || only.split(',').includes(each)))
        table[gameType] = await measure(browser, origin, gameType);
    } finally {
      await browser.close();
    }
    console.table(table);
  });
