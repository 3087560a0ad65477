// npm run bench [-- NAME…]. Every benchmark talks only to servers it starts on loopback, and stops by itself.
import { rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { temporaryFolder } from '../src/server/testing/process';

const BENCHMARKS = ['moves', 'leaderboard', 'crashes', 'soak', 'watchers', 'pages'];
const BY_DEFAULT = ['moves'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

const folder = (process.env.DORAK_TEST_FOLDER = temporaryFolder());
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : BY_DEFAULT) {
  console.log(`\n${name}`);
  await ((await import(`./${name}.ts`)) as { default: () => Promise<void> }).default();
}

// Sockets to servers that have stopped must not keep the run alive.
process.exit();
