// A visit uses a server through its four interfaces, and times each step. A refusal throws, so it never counts as work done.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, Request } from '@playwright/test';
import type { CallName, CallReply } from '../../src/protocol/http';
import type { EventInput, EventName, EventReplies } from '../../src/protocol/socket';
import { PASSWORD, connect, http } from '../../src/server/testing/client';
import type { Client } from '../../src/server/testing/client';
import { runDorak, startProcess } from '../../src/server/testing/process';
import { withBundled } from '../bundled';
import type { Sizes } from './inputs';
import { findRoute } from './routes';
import type * as Seeder from './seed';

export interface Step {
  via: 'HTTP' | 'socket' | 'page' | 'command';
  name: string;
  ms: number;
  stall: number;
  /** This is the longest task in the browser, if any reached 50 ms. */
  task?: number;
}
/** Someone is a seeded member's number, or a token. */
type Who = number | string;
type Server = Awaited<ReturnType<typeof startProcess>>;

/** A page is done once it has asked for nothing and run no long task for this many milliseconds. */
const QUIET = 150;
const POLL = 50;
const GIVE_UP = 30_000;

export class Visit {
  steps: Step[] = [];
  private readonly sockets = new Map<Who, Promise<Client>>();
  private readonly tabs = new Map<number, Promise<Page>>();

  private constructor(
    readonly sizes: Sizes,
    readonly seeded: Seeder.Seeded,
    readonly server: Server,
    private readonly browser: () => Promise<Browser>,
  ) {}

  static async begin(env: Record<string, string>, sizes: Sizes, browser: Visit['browser']): Promise<Visit> {
    const seeded = await withBundled('/bench/features/seed.ts', ({ seed }: typeof Seeder) =>
      seed(env, sizes),
    );
    const probe = `--import=${new URL('stall-probe.js', import.meta.url).href}`;
    const server = await startProcess({
      ...env,
      CONFIRM_EMAIL: 'off',
      BACKUP_KEEP: '0',
      NODE_OPTIONS: probe,
    });
    return new Visit(sizes, seeded, server, browser);
  }

  async end(): Promise<void> {
    for (const tab of this.tabs.values()) await (await tab).context().close();
    await this.server.stop();
  }

  /** The fields fill the call's path, and the rest go in its query or its body. An answer of 202 is asked for again. */
  call<N extends CallName>(
    who: Who,
    name: N,
    fields: object = {},
    query: object = {},
  ): Promise<CallReply<N>> {
    const [method, pattern] = name.split(' ') as [string, string];
    const path = pattern.replace(/:(\w+)/g, (_, key: string) => (fields as Record<string, string>)[key]!);
    const rest = Object.fromEntries(Object.entries(fields).filter(([key]) => !pattern.includes(`:${key}`)));
    const hasBody = method === 'POST' || method === 'PUT';
    const search = new URLSearchParams({ ...query, ...(!hasBody && rest) }).toString();
    const token = this.tokenOf(who);
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return this.time('HTTP', name, async () => {
      const request = { method, headers, body: hasBody ? JSON.stringify(rest) : undefined };
      return (await this.fetch(`/api${path}?${search}`, request)) as CallReply<N>;
    });
  }

  /** Fetches what is not under /api, as a chat app does for a link's preview. */
  download(name: string, path: string): Promise<unknown> {
    return this.time('HTTP', name, () => this.fetch(path));
  }

  socketOf(who: Who): Promise<Client> {
    if (!this.sockets.has(who)) this.sockets.set(who, connect(this.server.origin, this.tokenOf(who)));
    return this.sockets.get(who)!;
  }

  async ask<E extends EventName>(who: Who, name: E, payload = {} as EventInput<E>): Promise<EventReplies[E]> {
    const socket = await this.socketOf(who);
    return this.time('socket', name, async () => {
      const answer = (await socket.ask(name, payload)) as EventReplies[E] & { error?: string };
      if (answer.error) throw new Error(`${name} was refused: ${answer.error}`);
      return answer;
    });
  }

  async command(args: string[], input = '', env = {}): Promise<void> {
    await this.time('command', args[0]!, async () => {
      const run = runDorak(args, { ...this.server.env, NODE_OPTIONS: '', ...env });
      run.child.stdin.end(input);
      if ((await run.exited) !== 0) throw new Error(run.output);
    });
  }

  /** Loads each address afresh, in a tab in which the member is logged in. */
  async open(member: number, ...paths: string[]): Promise<void> {
    for (const path of paths)
      await this.inPage(member, findRoute(path).name, (page) => page.goto(this.server.origin + path));
  }

  async inPage(member: number, name: string, act: (page: Page) => Promise<unknown>): Promise<void> {
    if (!this.tabs.has(member)) this.tabs.set(member, this.newTab(member));
    const page = await this.tabs.get(member)!;
    await page.evaluate('window.tasks = []');
    const began = Date.now();
    const open = new Set<Request>();
    let busyUntil = began;
    const close = (request: Request): unknown => open.delete(request) && (busyUntil = Date.now());
    page.on('request', (request) => open.add(request));
    // A request whose body the page never reads would never finish.
    page.on('response', (response) => close(response.request())).on('requestfailed', close);
    const tasks = await this.time('page', name, async () => {
      await act(page);
      for (busyUntil = Date.now(); ; await sleep(POLL)) {
        const seen = await page.evaluate<{ ms: number; end: number }[]>('tasks');
        busyUntil = Math.max(busyUntil, ...seen.map(({ end }) => end));
        if (open.size === 0 && Date.now() - busyUntil >= QUIET) return seen;
        if (Date.now() - began > GIVE_UP)
          throw new Error(`${name} never came to rest. ${[...open].map((each) => each.url()).join(' ')}`);
      }
    });
    for (const event of ['request', 'response', 'requestfailed']) page.removeAllListeners(event);
    Object.assign(this.steps.at(-1)!, {
      ms: busyUntil - began,
      task: Math.max(0, ...tasks.map(({ ms }) => ms)),
    });
  }

  /** A page left open would hear of later steps, and answer them. */
  async leavePages(): Promise<void> {
    for (const tab of this.tabs.values()) await (await tab).goto('about:blank');
  }

  async time<T>(via: Step['via'], name: string, work: () => Promise<T>): Promise<T> {
    // What a step leaves the server to do afterwards counts against it too.
    const [previous, since] = [this.steps.at(-1), await this.longestStall()];
    if (previous) previous.stall = Math.max(previous.stall, since);
    const began = performance.now();
    const result = await work();
    const ms = performance.now() - began;
    this.steps.push({ via, name, ms, stall: await this.longestStall() });
    return result;
  }

  private tokenOf(who: Who): string {
    return typeof who === 'string' ? who : this.seeded.tokens[who]!;
  }

  private async fetch(path: string, request?: RequestInit): Promise<unknown> {
    for (; ; await sleep(POLL)) {
      const response = await fetch(this.server.origin + path, request);
      const text = await response.text();
      if (!response.ok) throw new Error(`${path} was refused: ${text}`);
      if (response.status !== 202)
        return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    }
  }

  private async newTab(member: number): Promise<Page> {
    const { origin } = this.server;
    const body = { email: `${member}@example.test`, password: PASSWORD };
    const login = (await http(origin, 'POST /auth/login', { body })).body as Record<string, string>;
    const { accessToken, refreshToken, id, fullName, email, image, isAdmin, score, isGuest } = login;
    const user = JSON.stringify({ id, name: fullName, email, image, isAdmin, score, isGuest });
    const localStorage = Object.entries({ accessToken, refreshToken, user }).map(([name, value]) => ({
      name,
      value: value!,
    }));
    const page = await (
      await this.browser()
    ).newPage({
      viewport: { width: 360, height: 640 },
      serviceWorkers: 'block',
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
    });
    await page.addInitScript(`window.tasks = [];
      new PerformanceObserver((list) => {
        for (const { duration: ms, startTime } of list.getEntries()) tasks.push({ ms, end: performance.timeOrigin + startTime + ms });
      }).observe({ type: 'longtask' })`);
    return page;
  }

  private longestStall(): Promise<number> {
    const { child } = this.server;
    child.kill('SIGUSR2');
    return new Promise((resolve) =>
      child.stderr.on('data', function read(text: string) {
        const stall = /stall=([\d.]+)/.exec(text)?.[1];
        if (!stall) return;
        child.stderr.off('data', read);
        resolve(Number(stall));
      }),
    );
  }
}
