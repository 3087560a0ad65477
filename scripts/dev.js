// Vite serves the pages with hot reload, and passes the rest to a server that is rebuilt and restarted on change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBuilder, createServer, runnerImport } from 'vite';
import { say } from './setup.js';

const { module } = await runnerImport('/src/server/platform/env-file.ts');
module.loadEnvFile();

const port = Number(process.env.PORT ?? 3000);
const origin = `http://127.0.0.1:${port}`;
const backEnd = `http://127.0.0.1:${port + 1}`;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
let restarting = Promise.resolve();

async function restartServer() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
  const env = { ...process.env, HOST: '127.0.0.1', PORT: String(port + 1), PUBLIC_URL: origin };
  server = spawn(process.execPath, ['dist/server/cli.js'], { env, stdio: 'inherit' });
  // The server supplies the translations, so pages reload once it is back.
  while (server.exitCode === null && !(await fetch(`${backEnd}/api/health`).catch(() => null)))
    await sleep(100);
  vite.ws.send({ type: 'full-reload' });
}
process.on('exit', () => server?.kill());

const vite = await createServer({
  appType: 'custom',
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '^/(api/|i18n/|manifest.webmanifest)': backEnd, '/socket.io': { target: backEnd, ws: true } },
  },
});

vite.middlewares.use(async (request, response, next) => {
  try {
    const { renderer } = await vite.ssrLoadModule('/src/web/render.tsx');
    const { readSettings } = await vite.ssrLoadModule('/src/server/platform/settings.ts');
    const { languageOf } = await vite.ssrLoadModule('/src/server/site/pages/language.ts');
    const path = renderer.canonicalPath(request.url?.split('?')[0]) ?? '/404';
    const html = await renderer.render({
      path,
      origin,
      language: languageOf(request),
      settings: readSettings(process.env).site,
    });
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(await vite.transformIndexHtml('/', html));
  } catch (error) {
    next(error);
  }
});

// The watcher changes the build, so the stamp that calls it current must go.
rmSync('dist/.built', { force: true });
const builder = await createBuilder({ logLevel: 'warn', build: { watch: {} } });
const watcher = builder.environments.server && (await builder.build(builder.environments.server));
if (watcher && 'on' in watcher) {
  watcher.on('event', ({ code }) => {
    if (code === 'END') restarting = restarting.then(restartServer);
  });
}

await vite.listen();
say(`developing at ${origin}`);
