// Lighthouse's phone, a slow processor behind slow 4G, for the benchmarks of pages.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Server, Socket } from 'node:net';
import type { Page } from '@playwright/test';
import { startProcess } from '../src/server/testing/process';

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

export const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};

export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

/** This declares `frameWith` in a page. It gives the time of the first frame that has what a selector names. */
export const FRAME_WITH = `const frameWith = async (selector) => {
  do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
  return performance.now();
};`;

/** Starts a site, and gives `work` its own address and the one that leads there over the slow network. */
export async function withSlowSite(
  work: (origin: string, slowOrigin: string) => Promise<void>,
): Promise<void> {
  const site = await startProcess();
  const network = await startSlowNetwork(Number(site.env.PORT));
  try {
    await work(site.origin, `http://127.0.0.1:${(network.address() as AddressInfo).port}`);
  } finally {
    network.close();
    await site.stop();
  }
}
