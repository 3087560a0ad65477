// A page has one worker, which is started when it is first needed.
import { EngineRefusal } from '../lib/engine-lock';
import type { WorkerReply, WorkerRequest, WorkerTask } from './worker-messages';

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (reply: WorkerReply) => void>();

function startWorker(): Worker {
  const started = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<WorkerReply>) => waiting.get(data.id)?.(data));
  // The worker catches its own errors, so this one means that its script could not be fetched.
  started.addEventListener('error', () => {
    started.terminate();
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error: 'missing_file' });
  });
  return started;
}

export async function runInWorker(task: WorkerTask): Promise<unknown> {
  const id = ++lastId;
  const { answer, error } = await new Promise<WorkerReply>((resolve) => {
    waiting.set(id, resolve);
    worker ??= startWorker();
    worker.postMessage({ id, task } satisfies WorkerRequest);
  });
  waiting.delete(id);
  if (error) throw new EngineRefusal(error);
  return answer;
}
