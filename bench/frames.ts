// This counts the frames that a phone-sized page draws in a game against three computers, with the processor slowed fourfold.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import type { GameType } from '../src/games/catalog';
import type { Options } from '../src/games/game';
import { SECOND } from '../src/protocol/constants';
import { startProcess } from '../src/server/testing/process';
import type { OfflineGame } from '../src/web/match/offline-games';
import { percentile, round } from './statistics';

const DURATION = 40 * SECOND;
const SLOWDOWN = 4;
/** A frame is late if it took half as long again as it should. */
const LATE = 25;

/** This runs in the page. It makes a move every second or so, and gives the time between each two frames. */
const PLAY_AND_COUNT = `new Promise((resolve) => {
  const times = [];
  const tapping = setInterval(() => document.querySelector('.match-board :is([data-end], [aria-disabled="false"])')?.click(), 1200);
  requestAnimationFrame(function count(time) {
    times.push(time);
    if (time - times[0] < ${DURATION}) return requestAnimationFrame(count);
    clearInterval(tapping);
    resolve(times.slice(1).map((each, at) => each - times[at]));
  });
})`;

/** `ready` selects something that is on the page once the board is. */
export async function countFrames(gameType: GameType, options: Options, ready: string): Promise<void> {
  const game: OfflineGame = {
    options: { ...options, seats: 4 },
    seat: 0,
    opponent: 'owl',
    stage: 'new',
    moves: [],
  };
  const site = await startProcess();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 2,
      hasTouch: true,
    });
    await page.addInitScript(`localStorage.setItem('offline:${gameType}', '${JSON.stringify(game)}')`);
    await page.goto(`${site.origin}/match/offline-${gameType}`);
    await page.locator(ready).waitFor();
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
