// This file is the browser's worker. It runs the same bots as the server's workers do.
import type { Bot, MakeBot, ReadFile } from '../../games/bot';
import type { GameType } from '../../games/catalog';
import type { FillIn } from '../../games/fill-in';
import { answerTask } from '../../games/questions';
import { filesFor, optionValueOf, readGameFile } from './game-files';
import type { WorkerReply, WorkerRequest, WorkerTask } from './worker-messages';

const makers = import.meta.glob<MakeBot>('../../games/*/bot.ts', { eager: true, import: 'default' });
const fillers = import.meta.glob<FillIn>('../../games/*/fill-in.ts', { eager: true, import: 'default' });
const bots: Partial<Record<GameType, Bot>> = {};
const loaded = new Map<string, Uint8Array<ArrayBuffer>>();

/** A bot reads its files without waiting, so asking for one that is not here yet interrupts its task. */
class NotLoaded extends Error {
  constructor(readonly fileName: string) {
    super(`${fileName} has not been loaded`);
  }
}

const readerFor =
  (gameType: GameType): ReadFile =>
  (name) => {
    const bytes = loaded.get(`${gameType}/${name}`);
    if (!bytes) throw new NotLoaded(name);
    return bytes;
  };

async function loadFiles(gameType: GameType, optionValues: readonly unknown[]): Promise<void> {
  const missing = filesFor(gameType, optionValues).filter(({ name }) => !loaded.has(`${gameType}/${name}`));
  await Promise.allSettled(
    missing.map(async ({ name, url }) =>
      loaded.set(`${gameType}/${name}`, new Uint8Array(await readGameFile(url))),
    ),
  );
}

function work(task: WorkerTask): unknown {
  const { gameType } = task;
  if (task.to === 'keepFiles') return loadFiles(gameType, task.optionValues);
  const read = readerFor(gameType);
  if (task.to === 'fillIn')
    return fillers[`../../games/${gameType}/fill-in.ts`]!(task.seen, Math.random, read);
  bots[gameType] ??= makers[`../../games/${gameType}/bot.ts`]!(read);
  return answerTask(bots[gameType], task);
}

/** Files are loaded only once a bot asks for one, so an opponent who needs no book can play without it. */
async function replyTo({ id, task }: WorkerRequest): Promise<WorkerReply> {
  try {
    return { id, answer: await work(task) };
  } catch (error) {
    if (!(error instanceof NotLoaded)) {
      console.error(error);
      return { id, error: 'engine_failed' };
    }
    await loadFiles(task.gameType, [optionValueOf(error.fileName)]);
    return loaded.has(`${task.gameType}/${error.fileName}`)
      ? replyTo({ id, task })
      : { id, error: 'missing_file' };
  }
}

self.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  void replyTo(data).then((reply) => self.postMessage(reply));
});
