// Runs the tuner's TypeScript.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** @type {{ module: { tune: (games?: string) => void } }} */
const { module } = await runnerImport(fileURLToPath(new URL('tune/tune.ts', import.meta.url)), {
  configFile: false,
});
module.tune(process.argv[2]);
