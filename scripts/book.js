// Runs the book maker's TypeScript, in the main thread and again in each thread that it starts.
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { runnerImport } from 'vite';

const entry = fileURLToPath(new URL(isMainThread ? 'book/make.ts' : 'book/solve-batch.ts', import.meta.url));
/** @type {{ module: { default: (input: unknown) => unknown } }} */
const { module } = await runnerImport(entry, { configFile: false });

if (isMainThread) await module.default(import.meta.url);
export default module.default;
