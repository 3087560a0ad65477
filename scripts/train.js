// Runs the trainer's TypeScript.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** @type {{ module: { train: (variant?: string, share?: string) => Promise<void> } }} */
const { module } = await runnerImport(fileURLToPath(new URL('train/train.ts', import.meta.url)), {
  configFile: false,
});
await module.train(process.argv[2], process.argv[3]);
