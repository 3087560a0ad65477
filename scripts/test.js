// `npm test` runs the quick suite, and `npm run test:slow` the slow one. Every test is in one of the two.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ensureChromium } from './chromium.js';
import { binOf, say } from './setup.js';

const tsc = binOf('typescript', 'tsc');
const vitest = [binOf('vitest'), 'run'];
const playwright = [binOf('@playwright/test', 'playwright'), 'test'];

const SUITES = {
  quick: {
    checks: {
      // The larger nursery spares the linter a tenth of its time.
      lint: ['--max-semi-space-size=64', binOf('eslint'), '--max-warnings=0', '.'],
      imports: [binOf('dependency-cruiser', 'depcruise'), 'src'],
      types: [tsc],
      formatting: [binOf('prettier'), '--check', '.'],
    },
    tests: {
      'unit and server tests': [...vitest, '--project=quick*'],
      'main browser journeys': [...playwright, '--project=quick'],
    },
  },
  slow: {
    checks: { 'types of the benchmarks': [tsc, '--project', 'bench'] },
    tests: {
      'PostgreSQL, several servers and crashes': [...vitest, '--project=!quick*'],
      'other browser tests and the tours': [...playwright, '--project=slow'],
    },
  },
};

/**
 * Runs one step, and returns its name if it failed.
 * @param {[string, string[]]} step
 * @param {number} [priority]
 * @returns {Promise<string | null>}
 */
async function failureOf([name, args], priority) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  if (priority && child.pid) setPriority(child.pid, priority);
  const [code] = await once(child, 'exit');
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  say(`${name}: ${code === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
  return code === 0 ? null : name;
}

/** @param {keyof typeof SUITES} suite */
export async function runSuite(suite) {
  const { checks, tests } = SUITES[suite];
  say(`running the ${suite} suite, with ${ensureChromium()} as the browser`);
  // The checks have the lowest priority, so that they take the time that the tests spend waiting.
  const checking = Object.entries(checks).map((step) => failureOf(step, constants.priority.PRIORITY_LOW));
  const testResults = [];
  for (const step of Object.entries(tests)) testResults.push(await failureOf(step));
  const failures = [...(await Promise.all(checking)), ...testResults].filter(Boolean);
  say(failures.length > 0 ? `failed: ${failures.join('; ')}` : `the ${suite} suite passed`);
  process.exitCode = failures.length > 0 ? 1 : 0;
}
