import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { http } from './client';
import { readBack, routesOf, runOutsideProgram } from './outside-program';
import { startProcess } from './process';

/** Runs the outside program against a built checkout, and keeps what that release stored and said. */
export async function recordRelease(name, checkout) {
  const site = await startProcess(
    { CONFIRM_EMAIL: 'off' },
    { command: join(checkout, 'dist/server/cli.js') },
  );
  const { shapes, close, ...made } = await runOutsideProgram(site.origin);
  const { users, rooms } = made;
  const answers = await Promise.all(users.map((user) => readBack(site.origin, user, rooms)));
  const review = await http(site.origin, `GET /games/${rooms.reviewed}/review`, {
    token: users[2].accessToken,
  });
  const routes = await routesOf(site.origin);
  await site.stop();
  close();

  const folder = join('src/server/releases', name);
  mkdirSync(folder, { recursive: true });
  const save = (file, value) => writeFileSync(join(folder, file), `${JSON.stringify(value, null, 1)}\n`);
  save('api.json', { ...routes, shapes });
  save('stored.json', { at: Date.now(), ...made, answers, review: review.body });
  const database = readFileSync(join(site.env.DATA_DIR, 'dorak.sqlite'));
  writeFileSync(join(folder, 'dorak.sqlite.br'), brotliCompressSync(database));
  rmSync(site.env.DATA_DIR, { recursive: true });
}
