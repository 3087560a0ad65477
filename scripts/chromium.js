import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { attempt, binOf, say } from './setup.js';

/** The headless shell is the same engine without the browser around it, and runs the tests in half the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** @returns {string | undefined} */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

/** @returns {string} The path of a Chromium, installed now if there was none. */
export function ensureChromium() {
  if (!findChromium() && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    say('no Chromium found; installing it with apt');
    if (attempt('apt-get', ['update', '-qq']))
      attempt('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell']);
  }
  if (!findChromium()) {
    say("no Chromium found; downloading Playwright's build");
    attempt(process.execPath, [binOf('@playwright/test', 'playwright'), 'install', 'chromium']);
  }
  const found = findChromium();
  if (found && existsSync(found)) return found;
  say('the browser tests need Chromium. Install it, or set CHROMIUM to its path.');
  process.exit(1);
}
