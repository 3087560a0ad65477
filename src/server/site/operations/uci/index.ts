import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { version } from '../../../../../package.json';
import { chess } from '../../../../games/chess/rules';
import type { ChessPosition } from '../../../../games/chess/rules';
import { levelsOf } from '../../../../games/game';
import type { Level } from '../../../../games/game';
import { builtFile } from '../../../platform/paths';
import { readGo, readPosition } from './commands';
import type { SearchTask } from './search';

const LEVELS = levelsOf(chess);
const INTRODUCTION = [
  `id name Dorak ${version}`,
  'id author the Dorak project',
  `option name Level type combo default expert ${LEVELS.map((level) => `var ${level}`).join(' ')}`,
  'uciok',
];

/** Controls the search thread, which takes one task at a time. */
class Searcher {
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(4));
  private readonly thread = new Worker(builtFile('server', 'uci-search.js'), { workerData: this.stopFlag });
  private onDone = (): void => undefined;
  private done = Promise.resolve();
  current: SearchTask | null = null;

  constructor() {
    this.thread.on('message', (line: string | null) => {
      if (line === null) this.onDone();
      else console.log(line);
    });
  }

  async begin(task: SearchTask): Promise<void> {
    await this.finish();
    Atomics.store(this.stopFlag, 0, 0);
    this.current = task;
    this.done = new Promise((resolve) => {
      this.onDone = () => {
        this.current = null;
        resolve();
      };
    });
    this.thread.postMessage(task);
  }

  stop(): void {
    Atomics.store(this.stopFlag, 0, 1);
    Atomics.notify(this.stopFlag, 0);
  }

  /**
   * Waits for the current task. A search with a limit is left to reach it, so that commands can be piped in;
   * one without is stopped.
   */
  finish(): Promise<void> {
    const go = typeof this.current === 'object' ? this.current : null;
    if (go && (go.isEndless || (go.hardLimit === Infinity && !go.depth && !go.nodes))) this.stop();
    return this.done;
  }

  async close(): Promise<void> {
    await this.finish();
    await this.thread.terminate();
  }
}

/** Answers commands on standard input until `quit` or its end. */
export async function speakUci(): Promise<void> {
  process.stdout.on('error', () => process.exit());
  const searcher = new Searcher();
  let position: ChessPosition | null = chess.start(Math.random);
  let level: Level = 'expert';
  const complain = (text: string): void => console.log(`info string ${text}`);

  const commands: Record<string, (words: string[]) => void | Promise<void>> = {
    uci: () => console.log(INTRODUCTION.join('\n')),
    async isready() {
      if (!searcher.current) await searcher.begin('wake');
      if (typeof searcher.current === 'string') await searcher.finish();
      console.log('readyok');
    },
    ucinewgame: () => searcher.begin('forget'),
    setoption(words) {
      const chosen = LEVELS.find((each) => words.join(' ').toLowerCase() === `name level value ${each}`);
      if (chosen) level = chosen;
      else complain(`the only option is Level, which is one of ${LEVELS.join(', ')}`);
    },
    position(words) {
      const read = readPosition(words);
      if (typeof read === 'string') {
        complain(read);
        position = null;
      } else {
        position = read;
      }
    },
    // After a refused position there is no move to give, since one from the previous position would mislead.
    go: (words) =>
      position
        ? searcher.begin({ ...readGo(words, position), position, level })
        : console.log('bestmove 0000'),
    stop: () => searcher.stop(),
    quit: () => searcher.stop(),
    debug: () => undefined,
  };

  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const words = line.trim().split(/\s+/);
    // The protocol asks that unknown words before a command be passed over.
    const at = words.findIndex((word) => Object.hasOwn(commands, word));
    if (at >= 0) await commands[words[at]!]!(words.slice(at + 1));
    else if (words[0]) complain(`unknown command ${words[0]}`);
    if (words[at] === 'quit') break;
  }
  await searcher.close();
  process.stdin.destroy();
}
