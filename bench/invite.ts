// From an invite link to the board, in a fresh browser with Lighthouse's phone: a slow CPU, behind its slow 4G.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Server, Socket } from 'node:net';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { http } from '../src/server/testing/client';
import { startProcess } from '../src/server/testing/process';
import { LightSocket } from './light-socket';
import { mediansOf } from './statistics';
import type { Row } from './statistics';

const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = { down: (1.6 * 1024 * 1024) / 8000, up: (750 * 1024) / 8000 };
const CPU_SLOWDOWN = 4;
const PACKET = 1460;

/** One link that all connections share. Each also pays a round trip to open, which the browser's own throttling skips. */
async function startSlowNetwork(port: number): Promise<Server> {
  const freeAt = { down: 0, up: 0 };
  function carry(way: 'down' | 'up', from: Socket, to: Socket, opensAt: number): void {
    let last = Promise.resolve();
    const at = (time: number, act: () => void): void => {
      const due = new Promise((resolve) => setTimeout(resolve, time - performance.now()));
      last = last.then(() => due).then(act);
    };
    from.setNoDelay().on('error', () => undefined);
    from.on('close', () => at(0, () => to.end()));
    from.on('data', (bytes: Buffer) => {
      const wait = Math.max(0, opensAt - performance.now());
      for (let sent = 0; sent < bytes.length; sent += PACKET) {
        const packet = bytes.subarray(sent, sent + PACKET);
        freeAt[way] = Math.max(freeAt[way], performance.now()) + packet.length / BYTES_PER_MS[way];
        at(freeAt[way] + wait + ROUND_TRIP_MS / 2, () => to.write(packet));
      }
    });
  }
  const network = createServer((browser) => {
    const site = connect(port, '127.0.0.1');
    carry('up', browser, site, performance.now() + ROUND_TRIP_MS);
    carry('down', site, browser, 0);
  });
  await once(network.listen(0, '127.0.0.1'), 'listening');
  return network;
}

async function measure(origin: string, slowOrigin: string, language: string): Promise<Row> {
  const { accessToken: token } = (await http(origin, 'POST /auth/guest', { body: { name: 'Host' } })).body;
  const { roomId } = await (await LightSocket.connect(origin, { token })).ask('create-room');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({
      viewport: { width: 412, height: 823 },
      deviceScaleFactor: 1.75,
      isMobile: true,
      hasTouch: true,
    });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    // Timed in the page, which taps in the first frame that has the button, so that nothing can load while one reads.
    await page.addInitScript(`window.timed = (async () => {
      const frameWith = async (selector) => {
        do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
        return performance.now();
      };
      await frameWith('main [type=submit]:enabled');
      while (!document.querySelector('main input').value) await frameWith('main input');
      const tap = performance.now();
      document.querySelector('main [type=submit]').click();
      return { 'button ms': Math.round(tap), 'board ms': Math.round((await frameWith('.match-board')) - tap) };
    })()`);
    await page.goto(`${slowOrigin}/join/${roomId}?lng=${language}`, { waitUntil: 'commit' });
    return await page.evaluate<Row>('timed');
  } finally {
    await browser.close();
  }
}

export default async function invite(runs = '5'): Promise<void> {
  const site = await startProcess();
  const network = await startSlowNetwork(Number(site.env.PORT));
  const slowOrigin = `http://127.0.0.1:${(network.address() as AddressInfo).port}`;
  const inLanguage = (language: string) => () => measure(site.origin, slowOrigin, language);
  try {
    console.table(await mediansOf(Number(runs), { en: inLanguage('en'), ar: inLanguage('ar') }));
  } finally {
    network.close();
    await site.stop();
  }
}
