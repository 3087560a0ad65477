// Runs the TypeScript that remakes the pools of puzzles.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** @type {{ module: { makePools: (words: string[]) => Promise<void> } }} */
const { module } = await runnerImport(fileURLToPath(new URL('puzzles/make-pools.ts', import.meta.url)), {
  configFile: false,
});
await module.makePools(process.argv.slice(2));
