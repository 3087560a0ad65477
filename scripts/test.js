import { ensureChromium } from './chromium.js';
import { binOf, run, say } from './setup.js';

const chromium = ensureChromium();

/** @type {[string, string, ...string[]][]} */
const steps = [
  ['checking formatting', binOf('prettier'), '--check', '.'],
  ['linting', binOf('eslint'), '--max-warnings=0', '.'],
  ['checking types', binOf('typescript', 'tsc')],
  ['running the unit and server tests', binOf('vitest'), 'run'],
  [`running the browser tests in ${chromium}`, binOf('@playwright/test', 'playwright'), 'test'],
];

for (const [description, ...args] of steps) {
  say(description);
  run(process.execPath, args);
}
