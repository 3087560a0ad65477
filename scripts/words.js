// Runs the word list maker's TypeScript.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** @type {{ module: { makeLists: (ayaspell?: string) => void } }} */
const { module } = await runnerImport(fileURLToPath(new URL('words/make.ts', import.meta.url)), {
  configFile: false,
});
module.makeLists(process.argv[2]);
