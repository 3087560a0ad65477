// `ludo-frames`: the frames that a phone-sized page draws during a game of four, with the processor slowed fourfold.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { SECOND } from '../src/protocol/constants';
import { startProcess } from '../src/server/testing/process';
import type { OfflineGame } from '../src/web/match/offline-games';
import { percentile, round } from './statistics';

const GAME: OfflineGame = {
  options: { variant: 'quick', seats: 4 },
  seat: 0,
  opponent: 'owl',
  stage: 'new',
  moves: [],
};
const DURATION = 40 * SECOND;
const SLOWDOWN = 4;
/** A frame is late if it took half as long again as it should. */
const LATE = 25;

/** This runs in the page. It moves a token every second or so, and gives the time between each two frames. */
const PLAY_AND_COUNT = `new Promise((resolve) => {
  const times = [];
  const tapping = setInterval(() => document.querySelector('.match-board [aria-disabled="false"]')?.click(), 1200);
  requestAnimationFrame(function count(time) {
    times.push(time);
    if (time - times[0] < ${DURATION}) return requestAnimationFrame(count);
    clearInterval(tapping);
    resolve(times.slice(1).map((each, at) => each - times[at]));
  });
})`;

export default async function ludoFrames(): Promise<void> {
  const site = await startProcess();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 2,
      hasTouch: true,
    });
    await page.addInitScript(`localStorage.setItem('offline:ludo', '${JSON.stringify(GAME)}')`);
    await page.goto(`${site.origin}/match/offline-ludo`);
    await page.locator('[data-die]').waitFor();
    // The service worker fetches the site's files meanwhile, which is no part of the game.
    await page.waitForTimeout(5 * SECOND);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const gaps = await page.evaluate<number[]>(PLAY_AND_COUNT);
    console.table({
      'frames a second': round((SECOND * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
      'late frames %': round((100 * gaps.filter((gap) => gap > LATE).length) / gaps.length),
      'p99 ms': round(percentile(gaps, 0.99)),
      'longest ms': round(Math.max(...gaps)),
    });
  } finally {
    await browser.close();
    await site.stop();
  }
}
