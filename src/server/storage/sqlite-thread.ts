import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { runScript } from './sqlite-scrub';

const SOURCE = `
  const { parentPort, workerData } = require('node:worker_threads');
  const Sqlite = require(workerData.driver);
  const db = new Sqlite(workerData.file, { fileMustExist: true });
  db.exec('pragma synchronous = FULL; pragma secure_delete = ON; pragma temp_store = MEMORY');
  parentPort.on('message', (script) => {
    try {
      (${runScript.toString()})(db, script);
      parentPort.postMessage(null);
    } catch ({ message, code }) {
      parentPort.postMessage({ message, code });
    }
  });`;

/** Runs slow scripts one after another, on a thread that has its own connection to the file. */
export class SqliteThread {
  private worker: Worker | null = null;
  private lastScript: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {}

  run(script: string): Promise<void> {
    const done = this.lastScript.then(() => this.runNow(script));
    this.lastScript = done.catch(() => undefined);
    return done;
  }

  async close(): Promise<void> {
    await this.lastScript;
    await this.worker?.terminate();
  }

  private async runNow(script: string): Promise<void> {
    const workerData = { file: this.file, driver: createRequire(import.meta.url).resolve('better-sqlite3') };
    const worker = this.worker ?? new Worker(SOURCE, { eval: true, workerData });
    // If the worker dies, as when the system has no file to spare, the next script starts another.
    this.worker = null;
    worker.postMessage(script);
    const [failure] = (await once(worker, 'message')) as [object | null];
    this.worker = worker;
    if (failure) throw Object.assign(new Error(), failure);
  }
}
