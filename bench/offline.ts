// Plays each game offline in Chromium against its strongest opponent, with the page and its worker slowed fourfold.
// The argument lists the games to play, such as `offline=connect4,chess`.
import { chromium } from '@playwright/test';
import type { Browser, Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { games } from '../src/games';
import type { GameType } from '../src/games';
import type { Bot } from '../src/games/bot';
import type { Options } from '../src/games/game';
import { replay } from '../src/games/moves';
import { ladderOf } from '../src/games/opponents';
import { answerTask } from '../src/games/questions';
import { startProcess } from '../src/server/testing/process';
import type { OfflineGame } from '../src/web/match/offline-games';
import { loadBot } from './bots';
import { slowed } from './slow-process';
import { percentile, round } from './statistics';

const SLOWDOWN = 4;
const TABLES: { gameType: GameType; options?: Options; replies: number }[] = [
  { gameType: 'connect4', replies: 60 },
  { gameType: 'chess', replies: 40 },
  { gameType: 'words', options: { language: 'ar' }, replies: 12 },
  { gameType: 'xo', replies: 10 },
  { gameType: 'nim', replies: 10 },
  { gameType: 'memory', replies: 6 },
];

/** All times are on the page's clock. `drawnAt` has the time at which each number of moves was first on the screen. */
interface Watch {
  tappedAt: number;
  storedAt: number[];
  drawnAt: number[];
}
declare const watch: Watch;

function startWatching(): void {
  const seen: Watch = { tappedAt: 0, storedAt: [], drawnAt: [] };
  Object.assign(window, { watch: seen });
  addEventListener('click', ({ timeStamp }) => (seen.tappedAt = timeStamp), true);
  const setItem = localStorage.setItem.bind(localStorage);
  Storage.prototype.setItem = (key, value) => {
    setItem(key, value);
    if (!key.startsWith('offline:')) return;
    const ply = (JSON.parse(value) as OfflineGame).moves.length;
    seen.storedAt[ply] = performance.now();
    requestAnimationFrame(() => setTimeout(() => (seen.drawnAt[ply] = performance.now())));
  };
}

async function renderersOf(browser: Browser): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
}

/** Returns how many times slower than an idle core this thread runs. The quickest of many short laps shows that core's speed. */
function measureSlowdown(): number {
  const laps: number[] = [];
  let sum = 0;
  for (let lap = 0; lap < 300; lap++) {
    const start = performance.now();
    for (let step = 0; step < 4e5; step++) sum += Math.sqrt(step);
    laps.push(performance.now() - start);
  }
  // The first laps run before the loop has been compiled.
  const timed = laps.slice(50).sort((a, b) => a - b);
  return sum && timed.reduce((total, ms) => total + ms) / timed.length / timed[timed.length / 10]!;
}

/** Prints how much each way of slowing down really slows the worker. */
async function calibrate(browser: Browser, page: Page): Promise<void> {
  const worker = page.workers()[0] ?? (await page.waitForEvent('worker'));
  const inWorker = async (): Promise<number> => round(await worker.evaluate(measureSlowdown));
  const plain = await inWorker();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const throttled = await inWorker();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const signalled = await slowed(await renderersOf(browser), SLOWDOWN, inWorker);
  console.log(
    `The worker's slowdown: ${plain} as it is, ${throttled} with Chromium's throttle, ${signalled} with signals, as below.`,
  );
}

/** In the deep games the player is a good bot, so that the opponent meets hard positions. */
async function makeMove(page: Page, gameType: GameType, bot: Bot, position: unknown): Promise<void> {
  const opponent = ladderOf(games[gameType]).at(-3)!.id;
  const choose = (): unknown =>
    answerTask(bot, {
      to: 'choose',
      gameType,
      opponent,
      position,
      past: [],
      seed: Date.now(),
      budgetMs: 200,
    });
  const controls = page.getByRole('main').getByRole('group');
  if (gameType === 'connect4') {
    await controls
      .getByRole('button')
      .nth(choose() as number)
      .click();
  } else if (gameType === 'chess') {
    const move = choose() as string;
    for (const square of [move.slice(0, 2), move.slice(2, 4)])
      await page.locator(`[data-chess-square][aria-label^="${square}"]`).click();
    if (move.length > 4) await page.getByRole('button', { name: 'Queen', exact: true }).click();
  } else if (gameType === 'words') {
    await page.getByRole('button', { name: /^Pass/ }).click();
    await page.getByRole('dialog').getByRole('button', { name: /^Pass/ }).click();
  } else {
    await controls.getByRole('button', { disabled: false }).last().click();
  }
}

async function newGame(
  page: Page,
  { gameType, options }: (typeof TABLES)[number],
  seat: number,
): Promise<void> {
  const game: OfflineGame = {
    options,
    seat,
    opponent: ladderOf(games[gameType]).at(-1)!.id,
    stage: 'new',
    moves: [],
  };
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key!, value!),
    [`offline:${gameType}`, JSON.stringify(game)],
  );
  await page.goto(`/match/offline-${gameType}`);
}

type Span = [from: number, to: number];

interface Reply {
  ms: number;
  /** The first span lies between the two moves, and the second includes the drawing of both. */
  thinking: Span;
  withDrawing: Span;
}

/** Plays one game, or until there are `most` replies. A reply runs from the tap to the frame that shows the answer. */
async function playGame(page: Page, gameType: GameType, most: number): Promise<Reply[]> {
  const game = games[gameType];
  const bot = await loadBot(gameType);
  const replies: Reply[] = [];
  async function stored(): Promise<OfflineGame & { position: unknown }> {
    const saved = JSON.parse(
      (await page.evaluate((key) => localStorage.getItem(key), `offline:${gameType}`))!,
    ) as OfflineGame;
    return { ...saved, position: replay(game, saved.start, saved.moves) };
  }
  const isDrawn = (ply: number): Promise<unknown> =>
    page.waitForFunction((at) => watch.drawnAt[at], ply, { polling: 100 });
  while (replies.length < most) {
    await page.getByRole('heading', { name: 'Your turn' }).or(page.getByRole('dialog')).waitFor();
    const before = await stored();
    if (before.stage === 'over') break;
    const ply = before.moves.length + 1;
    await makeMove(page, gameType, bot, before.position);
    await isDrawn(ply);
    const { start, moves, seat } = await stored();
    const after = replay(game, start, moves.slice(0, ply));
    if (game.outcome(after) || game.turn(after) === seat) continue;
    await isDrawn(ply + 1);
    const { tappedAt, storedAt, drawnAt } = await page.evaluate(() => watch);
    replies.push({
      // The rules of Memory keep a missed pair on show, which is no part of the reply.
      ms: drawnAt[ply + 1]! - tappedAt - (game.pause?.(after) ?? 0),
      thinking: [drawnAt[ply]!, storedAt[ply + 1]!],
      withDrawing: [tappedAt, drawnAt[ply + 1]!],
    });
  }
  return replies;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { startTime?: number } };
}

/**
 * Returns a function that gives the longest main-thread task in a span. A task's length is its processor time multiplied by
 * the slowdown, so that neither the pauses nor other programs decide the figure.
 */
function longestTaskIn(trace: Buffer): (span: Span) => number {
  const { traceEvents } = JSON.parse(String(trace)) as { traceEvents: TraceEvent[] };
  const mark = traceEvents.find(({ name }) => name === 'start')!;
  const pageTime = (ts: number): number => (ts - mark.ts) / 1000 + mark.args!.data!.startTime!;
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name.endsWith('RunTask') && pid === mark.pid && tid === mark.tid,
  );
  return ([from, to]) => {
    const within = tasks.filter(({ ts, dur = 0 }) => pageTime(ts) >= from && pageTime(ts + dur) <= to);
    return Math.max(0, ...within.map(({ tdur = 0 }) => (tdur / 1000) * SLOWDOWN));
  };
}

export default async function offline(only?: string): Promise<void> {
  const tables = TABLES.filter(({ gameType }) => !only || only.split(',').includes(gameType));
  const site = await startProcess();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const context = await browser.newContext({
      baseURL: site.origin,
      locale: 'en-US',
      viewport: { width: 360, height: 640 },
    });
    await context.addInitScript(startWatching);
    const page = await context.newPage();
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // Opening a game once fetches its book or dictionary.
    for (const table of tables) {
      await newGame(page, table, 1);
      await page.getByRole('heading', { name: 'Your turn' }).waitFor();
      await page.waitForTimeout(2500);
    }
    await calibrate(browser, page);
    await context.setOffline(true);
    await site.stop();

    const results: Record<string, object> = {};
    for (const table of tables) {
      const replies: { ms: number; thinking: number; withDrawing: number }[] = [];
      for (let number = 0; replies.length < table.replies; number++) {
        await newGame(page, table, number % 2);
        await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
        await page.evaluate(() => performance.mark('start').name);
        const play = (): Promise<Reply[]> => playGame(page, table.gameType, table.replies - replies.length);
        const played = await slowed(await renderersOf(browser), SLOWDOWN, play);
        const longest = longestTaskIn(await browser.stopTracing());
        for (const { ms, thinking, withDrawing } of played)
          replies.push({ ms, thinking: longest(thinking), withDrawing: longest(withDrawing) });
      }
      const times = replies.map(({ ms }) => ms);
      results[table.gameType] = {
        replies: replies.length,
        'p50 ms': round(percentile(times, 0.5), 0),
        'p95 ms': round(percentile(times, 0.95), 0),
        'max ms': round(Math.max(...times), 0),
        'longest task while thinking, ms': round(Math.max(...replies.map(({ thinking }) => thinking)), 0),
        'with drawing, p50 ms': round(
          percentile(
            replies.map(({ withDrawing }) => withDrawing),
            0.5,
          ),
          0,
        ),
        'with drawing, max ms': round(Math.max(...replies.map(({ withDrawing }) => withDrawing)), 0),
      };
    }
    console.table(results);
  } finally {
    await browser.close();
    await site.stop();
  }
}
