// `chess-review-time[=GAMES]`: how soon a review of 40 moves gives its first verdict and ends, over HTTP and in the page.
import { chromium } from '@playwright/test';
import type { Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { chess } from '../src/games/chess/rules';
import { duel } from '../src/games/duel';
import { seededRandom } from '../src/games/random';
import { http } from '../src/server/testing/client';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { loadBot } from './bots';
import type { LightSocket } from './light-socket';
import { median } from './statistics';

const PLIES = 80;

/** Both are in milliseconds from the first request, or from the start of the page's loading. */
interface Timing {
  first: number;
  end: number;
}

async function scriptsOf(count: number): Promise<string[][]> {
  const [bot, random] = [await loadBot('chess'), seededRandom(1)];
  const scripts: string[][] = [];
  while (scripts.length < count) {
    const { moves } = duel(chess, bot, ['turtle', 'turtle'], random);
    if (moves.length > PLIES) scripts.push(moves.slice(0, PLIES) as string[]);
  }
  return scripts;
}

async function playAndResign(pair: LightSocket[], moves: string[]): Promise<string> {
  const { roomId } = await pair[0]!.ask('create-room', { gameType: 'chess' });
  await pair[1]!.ask('join-room', { roomId });
  for (const [ply, move] of moves.entries()) await pair[ply % 2]!.ask('make-move', { roomId, move });
  await pair[0]!.ask('player-left', { roomId, permanent: true });
  return roomId;
}

async function overHttp(origin: string, roomId: string, token: string): Promise<Timing> {
  const startedAt = performance.now();
  for (let first: number | undefined; ;) {
    const { status, body } = await http(origin, `GET /games/${roomId}/review`, { token });
    const passed = performance.now() - startedAt;
    if (status === 200) return { first: first ?? passed, end: passed };
    if (status !== 202) throw new Error(`A review was refused with ${status}`);
    if (body.found) first ??= passed;
  }
}

async function inPage(page: Page, address: string): Promise<Timing> {
  await page.goto(address, { waitUntil: 'commit' });
  async function shownAt(selector: string): Promise<number> {
    const time = await page.waitForFunction(
      (wanted) => document.querySelector(wanted) && performance.now(),
      selector,
      { timeout: 120_000 },
    );
    return (await time.jsonValue())!;
  }
  return { first: await shownAt('[data-found], [data-accuracy]'), end: await shownAt('[data-accuracy]') };
}

export default async function chessReviewTime(setting = '5'): Promise<void> {
  const count = Number(setting);
  const scripts = await scriptsOf(2 * count);
  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, 4 * count);
  const site = await startProcess(env);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const sockets = await connectAll(site.origin, tokens);
    const rooms = await Promise.all(
      scripts.map((moves, at) => playAndResign(sockets.slice(2 * at, 2 * at + 2), moves)),
    );
    const timings: Record<string, Timing[]> = {
      'over HTTP': [],
      'in the page': [],
      'imported, in the browser': [],
    };
    // The first review also starts the server's worker.
    for (const roomId of rooms.slice(0, count))
      timings['over HTTP']!.push(await overHttp(site.origin, roomId, tokens[0]!));

    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
    const user = { id: 'player0', name: 'Player 0' };
    await page.addInitScript(
      `localStorage.accessToken = localStorage.refreshToken = '${tokens[0]}'; localStorage.user = '${JSON.stringify(user)}'`,
    );
    // A player comes to a review from a game, with the board's files loaded.
    await inPage(page, `${site.origin}/replay/${rooms[0]}`);
    for (const roomId of rooms.slice(count))
      timings['in the page']!.push(await inPage(page, `${site.origin}/replay/${roomId}`));
    for (const moves of scripts.slice(0, count))
      timings['imported, in the browser']!.push(
        await inPage(page, `${site.origin}/replay/chess?moves=${moves.join()}`),
      );

    const spread = (times: number[]): string =>
      `${Math.round(median(times))} / ${Math.round(Math.max(...times))}`;
    const rowOf = (each: Timing[]) => ({
      'first verdict, median / most ms': spread(each.map(({ first }) => first)),
      'end, median / most ms': spread(each.map(({ end }) => end)),
    });
    console.table(Object.fromEntries(Object.entries(timings).map(([name, each]) => [name, rowOf(each)])));
  } finally {
    await browser.close();
    await site.stop();
  }
}
