// Lighthouse on the home page: its default phone and slow 4G, a fresh browser each run, the median of five.
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { findChromium } from '../scripts/chromium.js';
import { startProcess } from '../src/server/testing/process';
import { freePort } from '../src/server/testing/services';
import { median, round } from './statistics';

const RUNS = 5;

async function measure(url: string): Promise<Record<string, number>> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    const { categories, audits } = (await lighthouse(url, { port }))!.lhr;
    const failed = Object.values(audits).filter(
      ({ score, scoreDisplayMode }) => score === 0 && scoreDisplayMode === 'binary',
    );
    for (const { title } of failed) console.log(`  failed: ${title}`);
    return {
      ...Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, 100 * (score ?? 0)])),
      'layout shift': audits['cumulative-layout-shift']?.numericValue ?? NaN,
      'first paint ms': Math.round(audits['first-contentful-paint']?.numericValue ?? NaN),
      'largest paint ms': Math.round(audits['largest-contentful-paint']?.numericValue ?? NaN),
      'blocking ms': Math.round(audits['total-blocking-time']?.numericValue ?? NaN),
    };
  } finally {
    await browser.close();
  }
}

export default async function pages(): Promise<void> {
  const site = await startProcess();
  const table: Record<string, object> = {};
  try {
    for (const language of ['en', 'ar']) {
      const runs: Record<string, number>[] = [];
      while (runs.length < RUNS) runs.push(await measure(`${site.origin}/?lng=${language}`));
      const medians = Object.keys(runs[0]!).map((name) => [
        name,
        round(median(runs.map((run) => run[name]!)), 3),
      ]);
      table[language] = Object.fromEntries(medians);
    }
  } finally {
    await site.stop();
  }
  console.table(table);
}
