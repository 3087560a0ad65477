// This makes the Connect 4 books. Each solved batch goes to a journal, so that the work can be stopped and
// resumed.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { brotliCompressSync } from 'node:zlib';
import { Piscina } from 'piscina';
import { OPENINGS_FILE, SHORTCUTS_FILE, writeBook } from '../../src/games/connect4/book.ts';
import type { Known } from '../../src/games/connect4/book.ts';
import type { Sign } from '../../src/games/connect4/solver.ts';
import { backUp, listOpenings } from './openings.ts';
import type { Solved } from './solve-batch.ts';

const FOLDER = 'src/games/connect4/data';
const BATCH_SIZE = 100;

/**
 * Each entry is written after a line break, so an entry that was cut short spoils no other, and is simply
 * redone.
 */
function readJournal(file: string): Map<number, Solved> {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  const batches = lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line) as Solved);
  return new Map(batches.map((batch) => [batch.first, batch]));
}

function progressBar(total: number, doneBefore: number): (done: number) => void {
  const started = Date.now();
  return (done) => {
    const bar = '#'.repeat(Math.floor((30 * done) / total)).padEnd(30, '.');
    const minutes = Math.ceil((((Date.now() - started) / (done - doneBefore)) * (total - done)) / 60_000);
    process.stderr.write(`\r[${bar}] ${done} of ${total} batches, about ${minutes} min left `);
    if (done === total) process.stderr.write('\n');
  };
}

function save(name: string, entries: Map<number, Known>): void {
  const bytes = brotliCompressSync(writeBook(entries));
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), bytes);
  console.log(`${name}: ${entries.size} positions in ${bytes.length} bytes`);
}

function shortcutsIn(batches: Iterable<Solved>): Map<number, Known> {
  const shortcuts = new Map<number, Known>();
  for (const { slow } of batches) {
    for (const [key, worst, best] of slow) {
      const known = shortcuts.get(key) ?? [-1, 1];
      shortcuts.set(key, [Math.max(worst, known[0]) as Sign, Math.min(best, known[1]) as Sign]);
    }
  }
  return shortcuts;
}

export default async function makeBooks(threadFile: string): Promise<void> {
  const { journal, threads } = parseArgs({
    options: {
      journal: { type: 'string', default: 'data/book-journal.jsonl' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  }).values;
  const openings = listOpenings();
  const batches = Array.from({ length: Math.ceil(openings.last.length / BATCH_SIZE) }, (_, index) =>
    openings.last.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );

  mkdirSync(dirname(journal), { recursive: true });
  const solved = readJournal(journal);
  const showProgress = progressBar(batches.length, solved.size);
  const pool = new Piscina<number[], Solved>({ filename: threadFile, maxThreads: Number(threads) });
  const solve = async (keys: number[]): Promise<void> => {
    const batch = await pool.run(keys);
    appendFileSync(journal, `\n${JSON.stringify(batch)}`);
    solved.set(batch.first, batch);
    showProgress(solved.size);
  };
  await Promise.all(batches.filter((keys) => !solved.has(keys[0]!)).map(solve));
  await pool.destroy();

  const signs = new Map(
    batches.flatMap((keys) => keys.map((key, at) => [key, solved.get(keys[0]!)!.signs[at]!])),
  );
  backUp(signs, openings);
  save(OPENINGS_FILE, new Map([...signs].map(([key, sign]) => [key, [sign, sign]])));
  save(SHORTCUTS_FILE, new Map([...shortcutsIn(solved.values())].filter(([key]) => !signs.has(key))));
}
