// `return-visit`: how soon Home is shown on a slow phone that has been here before, to a visitor and to a guest.
import { chromium } from '@playwright/test';
import type { BrowserContext } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { temporaryFolder } from '../src/server/testing/process';
import { FRAME_WITH, PHONE, slowDown, withSlowSite } from './phone';
import { mediansOf } from './statistics';
import type { Row } from './statistics';

const RUNS = 5;

/** A visitor's Home arrives finished, and a player's is drawn by script. */
const HOMES = { visitor: 'main [data-visitors-only] h1', guest: 'main h1:not([data-visitors-only] *)' };
type Who = keyof typeof HOMES;

/** This runs in the page. Home is shown once a frame that has its heading has been painted. */
const timeUntil = (heading: string): string => `window.timed = (async () => {
  ${FRAME_WITH}
  await frameWith('${heading}');
  await new Promise((resolve) => setTimeout(resolve));
  return { 'Home ms': Math.round(performance.now()) };
})()`;

const openBrowser = (profile: string): Promise<BrowserContext> =>
  chromium.launchPersistentContext(profile, { ...PHONE, executablePath: findChromium() });

/** Gives the profile of a browser that has stayed until the site was kept for offline play. */
async function visitOnce(origin: string, who: Who): Promise<string> {
  const profile = temporaryFolder();
  const browser = await openBrowser(profile);
  const page = await browser.newPage();
  await page.goto(origin, { waitUntil: 'networkidle' });
  if (who === 'guest') {
    await page.getByRole('button', { name: 'Play now' }).click();
    await page.locator('.match-board').waitFor();
  }
  await page.evaluate('navigator.serviceWorker.ready.then(Boolean)');
  await browser.close();
  return profile;
}

/** The browser has been closed since, so it has no open connection and no running service worker. */
async function comeBack(origin: string, profile: string, who: Who): Promise<Row> {
  const browser = await openBrowser(profile);
  try {
    const page = await browser.newPage();
    await slowDown(page);
    await page.addInitScript(timeUntil(HOMES[who]));
    await page.goto(origin, { waitUntil: 'commit' });
    return await page.evaluate<Row>('timed');
  } finally {
    await browser.close();
  }
}

export default (): Promise<void> =>
  withSlowSite(async (_, origin) => {
    const measures: Record<string, () => Promise<Row>> = {};
    for (const who of ['visitor', 'guest'] as const) {
      const profile = await visitOnce(origin, who);
      measures[who] = () => comeBack(origin, profile, who);
    }
    console.table(await mediansOf(RUNS, measures));
  });
