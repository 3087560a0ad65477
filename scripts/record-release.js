// This records a release for the upgrade tests: node scripts/record-release.js NAME BUILT_CHECKOUT
import { runnerImport } from 'vite';

const [name, checkout] = process.argv.slice(2);
if (!name || !checkout) throw new Error('Give the name of the release, and the folder in which it is built.');

/** @type {{ module: { recordRelease: (name: string, checkout: string) => Promise<void> } }} */
const { module } = await runnerImport('./src/server/testing/record-release.ts', { configFile: false });
await module.recordRelease(name, checkout);
