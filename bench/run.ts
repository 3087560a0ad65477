// npm run bench [-- NAME[=ARGUMENT]…]. Every benchmark talks only to servers it starts on loopback, and stops by itself.
import { rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { temporaryFolder } from '../src/server/testing/process';

const BENCHMARKS = [
  'moves',
  'move-costs',
  'features',
  'pairing',
  'abuse',
  'leaderboard',
  'days',
  'crashes',
  'soak',
  'watchers',
  'tournaments',
  'pages',
  'invite',
  'return-visit',
  'taps',
  'offline',
  'solver',
  'perfect',
  'ladders',
  'evidence',
  'novices',
  'chess-rules',
  'chess-tactics',
  'chess-puzzles',
  'chess-server',
  'chess-review',
  'chess-review-time',
  'chess-change',
  'chess-ladder',
  'stockfish',
  'words',
  'words-server',
  'dominoes',
  'dominoes-frames',
  'ludo',
  'ludo-frames',
  'backgammon-review',
  'backgammon-plays',
  'backgammon-strength',
  'backgammon-arab',
  'backgammon-speed',
];
const BY_DEFAULT = ['moves'];

const asked = (process.argv.length > 2 ? process.argv.slice(2) : BY_DEFAULT).map((word) =>
  word.split(/=(.*)/),
);
const unknown = asked.find(([name = '']) => !BENCHMARKS.includes(name))?.[0];
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

const folder = (process.env.DORAK_TEST_FOLDER = temporaryFolder());
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, argument] of asked) {
  console.log(`\n${name}`);
  await ((await import(`./${name}.ts`)) as { default: (argument?: string) => unknown }).default(argument);
}

// Sockets to servers that have stopped must not keep the run alive.
process.exit();
