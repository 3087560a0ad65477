// Runs the tuner's TypeScript.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** @type {{ module: { tune: (words: string[]) => Promise<void> } }} */
const { module } = await runnerImport(fileURLToPath(new URL('tune/tune.ts', import.meta.url)), {
  configFile: false,
});
await module.tune(process.argv.slice(2));
