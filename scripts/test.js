import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureChromium } from './chromium.js';
import { binOf, run, say } from './setup.js';

const chromium = ensureChromium();

say('checking formatting, lint and types');
const checks = [
  [binOf('prettier'), '--check', '.'],
  [binOf('eslint'), '--max-warnings=0', '.'],
  [binOf('typescript', 'tsc')],
];
const exits = await Promise.all(
  checks.map((args) => once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit')),
);
if (exits.some(([code]) => code !== 0)) process.exit(1);

say('running the unit and server tests');
run(process.execPath, [binOf('vitest'), 'run']);

say(`running the browser tests in ${chromium}`);
run(process.execPath, [binOf('@playwright/test', 'playwright'), 'test']);
