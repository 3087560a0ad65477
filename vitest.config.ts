import { readFileSync, readdirSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import { findProgram } from './src/server/testing/programs.ts';

const SLOW_FILES = 'src/**/*.slow.test.ts';
const EXAMPLE_FILES = 'src/**/*.example.test.ts';
const TESTING = 'src/server/testing';

const postgres = findProgram('initdb') ? ['postgres'] : [];

/** These files declare their tests for whichever databases the project provides. */
const filesForEachDatabase = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => /\b(onEachDatabase|DATABASES)\b/.test(readFileSync(file, 'utf8')));

/** The suites that every game shares are run again with the example game, which the catalogue leaves out. */
const WITH_THE_EXAMPLE = {
  include: [
    'src/games/games.test.ts',
    'src/web/boards/boards.test.ts',
    'src/server/any-game.test.ts',
    EXAMPLE_FILES,
  ],
  setupFiles: 'src/games/testing/add-example.ts',
};

/** `npm test` runs the projects whose names start with "quick", and `npm run test:slow` runs all the others. */
function project(
  name: string,
  databases: string[],
  options: TestProjectInlineConfiguration['test'],
): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      provide: { databases },
      // Limits only keep a broken test from hanging. They are long, as bots and password hashing give way on a busy machine.
      testTimeout: 180_000,
      hookTimeout: 60_000,
      // Each test makes its own site, so files can share a process and spare loading the server again.
      isolate: false,
      maxWorkers: '100%',
      // A zone far from any that the tests configure, so that nothing can lean on the server's own.
      env: { TZ: 'Pacific/Kiritimati' },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: `${TESTING}/global-setup.ts`,
    reporters: ['default', './scripts/no-skips/vitest.js'],
    projects: [
      project('quick', ['sqlite'], { include: ['src/**/*.test.ts'], exclude: [SLOW_FILES, EXAMPLE_FILES] }),
      project('quick-example', ['sqlite'], WITH_THE_EXAMPLE),
      project('postgres-example', postgres, {
        ...WITH_THE_EXAMPLE,
        include: postgres.length > 0 ? ['src/server/any-game.test.ts', EXAMPLE_FILES] : [],
        globalSetup: `${TESTING}/postgres-setup.ts`,
      }),
      project('postgres', postgres, {
        include: postgres.length > 0 ? filesForEachDatabase : [],
        exclude: [SLOW_FILES, EXAMPLE_FILES],
        globalSetup: `${TESTING}/postgres-setup.ts`,
      }),
      project('slow', ['sqlite', ...postgres], {
        include: [SLOW_FILES],
        globalSetup: [`${TESTING}/postgres-setup.ts`, `${TESTING}/slow-setup.ts`],
      }),
    ],
  },
});
