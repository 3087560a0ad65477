import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  // Much of each test is spent in the interface's own pauses.
  workers: 3,
  // Limits only keep a broken test from hanging. Bots and password hashes give way to the browsers, so they are long.
  timeout: 180_000,
  expect: { timeout: 40_000 },
  reporter: [['list'], ['./scripts/no-skips/playwright.js']],
  // A test whose title ends in @main is one of the main journeys, which `npm test` runs.
  projects: [
    { name: 'quick', grep: /@main/ },
    { name: 'slow', grepInvert: /@main/ },
  ],
  use: {
    actionTimeout: 40_000,
    // A quarter of the time goes on filling each new browser's offline cache, and on animation. `AS_SHIPPED` has both.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // The first name gives a page that is not a secure context. Passkeys need the second. No other name resolves.
        '--host-resolver-rules=MAP games.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        // Pages live for seconds, too briefly to repay optimising their script or collecting it often: a tenth of the time.
        '--js-flags=--no-maglev --no-opt --min-semi-space-size=32',
      ],
    },
  },
});
