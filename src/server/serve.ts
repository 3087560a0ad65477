import { setTimeout as wait } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { SECOND } from '../protocol/constants';
import { createApp } from './app';
import { secureRandom } from './platform/ids';
import { createLog } from './platform/log';
import type { Settings } from './platform/settings';
import { loadRenderer, warmUp } from './site';

const LONGEST_DRAIN = 9 * SECOND;

/** Serves until the process is told to stop. */
export async function serve(settings: Settings): Promise<void> {
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use between collections.
  setFlagsFromString('--heap-growing-percent=25');
  // V8 would also hurry each collection through in half a second, which holds up moves once the heap is large.
  setFlagsFromString('--no-incremental-marking-task');
  const log = createLog(settings.logLevel);
  const print = (text: string): void => {
    process.stdout.write(`${text}\n`);
  };
  const renderer = await loadRenderer();
  await warmUp(renderer, settings.site);
  const app = await createApp(settings, {
    log,
    print,
    now: Date.now,
    wait,
    random: secureRandom,
    renderer,
  });

  try {
    const origins = await app.listen();
    const stopping = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    if (!settings.smtpUrl)
      log.warn('SMTP_URL is not set, so no mail is sent. Each link is printed here instead.');
    for (const origin of origins) log.info(`Dorak is ready at ${origin}`);
    await stopping;
    log.info('Stopping');
    // Everything that was acknowledged is already stored, so it is safe to exit without waiting for a stuck
    // request.
    setTimeout(() => process.exit(), LONGEST_DRAIN).unref();
  } finally {
    await app.close();
  }
}
