// A server that is started with this module samples its main thread until it gets SIGUSR2, and then writes the profile.
import { renameSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  process.once('SIGUSR2', async () => {
    const { profile } = await session.post('Profiler.stop');
    writeFileSync(`${process.env.PROFILE}.part`, JSON.stringify(profile));
    renameSync(`${process.env.PROFILE}.part`, process.env.PROFILE);
  });
}
