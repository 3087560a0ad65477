import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ensureChromium } from './chromium.js';
import { binOf, say } from './setup.js';

const chromium = ensureChromium();

/**
 * @param {string[]} args
 * @param {number} [priority]
 * @returns {Promise<boolean>}
 */
async function passes(args, priority) {
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  if (priority && child.pid) setPriority(child.pid, priority);
  const [code] = await once(child, 'exit');
  if (code !== 0) say(`failed: ${args.join(' ')}`);
  return code === 0;
}

/** At the lowest priority, so that it takes the time that the tests spend waiting. */
async function checkCode() {
  const results = [];
  for (const args of [
    [binOf('prettier'), '--check', '.'],
    [binOf('typescript', 'tsc')],
    [binOf('eslint'), '--max-warnings=0', '.'],
  ])
    results.push(await passes(args, constants.priority.PRIORITY_LOW));
  return results.every(Boolean);
}

say('checking formatting, types and lint, beside the unit and server tests');
const checks = checkCode();
let testsPass = await passes([binOf('vitest'), 'run']);
if (testsPass) {
  say(`running the browser tests in ${chromium}`);
  testsPass = await passes([binOf('@playwright/test', 'playwright'), 'test']);
}
if (!(await checks)) say('the formatting, types or lint failed: see above');
process.exitCode = testsPass && (await checks) ? 0 : 1;
