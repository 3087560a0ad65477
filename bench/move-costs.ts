// Says where a server's main thread spends its time, in Dorak and in the bare relay. The games of `moves` are played in step,
// so that each sample of a CPU profile falls in a start, a move or an ending.
import { existsSync, readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { until } from '../src/server/testing/wait';
import { CHANGES_ONLY, connectAll, seedAccounts } from './accounts';
import { dorak, relay } from './contenders';
import type { Contender } from './contenders';
import { withNewDatabase } from './databases';
import { SCRIPTS, openPlayable } from './load';
import { round } from './statistics';

const GAMES = 200;
const ROUNDS = { warmUp: 8, measured: 12 };
const PHASES = ['start', 'move', 'ending'] as const;
type Phase = (typeof PHASES)[number];

/** A sample belongs to the first of these that matches the innermost function on its stack that any of them matches. */
const PARTS: [name: string, pattern: RegExp][] = [
  ['Waiting for work', /^\(idle\)/],
  ['Collecting garbage', /^\(garbage collector\)/],
  ['Writing to sockets', /^(writev|writeBuffer|writeUtf8String) |direct-writes|ws\/lib\/sender/],
  ['The database', /server\/storage|better-sqlite3|kysely|node_modules\/pg|^(store|commit) .*relay/],
  ['Socket.IO', /node_modules\/(ws|engine\.io|socket\.io)/],
  ['Telling the players', /matches\/(announce|view)|sockets\/(hub|send-buffer|packets)|protocol\/moved/],
  ['Limits and validation', /platform\/(sockets|allowance|throttle)|zod/],
  ['Rules and clocks', /src\/games|matches\/(changes|clocks|deadlines)/],
  ['Keeping the match', /matches\/(store|rows|queries|moves|look-ups|matches\.ts)/],
  ['Seats and presence', /server\/seating|matches\/(start|seats|live|dealer)/],
  ['Scoring', /server\/results/],
];
const THE_REST = "Node's event loop, reads and promises";

const microsNow = (): number => Number(process.hrtime.bigint() / 1000n);

interface Span {
  phase: Phase;
  from: number;
  to: number;
  count: number;
}

async function playRound(contender: Contender, number: number): Promise<Span[]> {
  const scripts = Array.from({ length: GAMES }, (_, pair) => SCRIPTS[(pair + 17 * number) % SCRIPTS.length]!);
  const times = [microsNow()];
  const tables = await Promise.all(scripts.map((_, pair) => openPlayable(contender, pair)));
  times.push(microsNow());
  await Promise.all(
    scripts.map(async (script, pair) => {
      for (const [ply, column] of script.slice(0, -1).entries()) await tables[pair]!.play(column, ply);
    }),
  );
  times.push(microsNow());
  await Promise.all(scripts.map((script, pair) => tables[pair]!.play(script.at(-1)!, script.length - 1)));
  times.push(microsNow());
  const counts = { start: GAMES, move: scripts.flat().length - GAMES, ending: GAMES };
  return PHASES.map((phase, at) => ({ phase, from: times[at]!, to: times[at + 1]!, count: counts[phase] }));
}

const bundles = new Map<string, string[]>();

/** The bundler marks where each source file begins. */
function sourceOf({ url, lineNumber }: Profiler.ProfileNode['callFrame']): string {
  if (!url.includes('/dist/server/')) return url;
  if (!bundles.has(url)) bundles.set(url, readFileSync(fileURLToPath(url), 'utf8').split('\n'));
  return bundles.get(url)!.findLast((line, at) => at <= lineNumber && line.startsWith('// src/')) ?? url;
}

function partsByNode({ nodes }: Profiler.Profile): Map<number, string> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parts = new Map<number, string>();
  function visit({ id, callFrame, children = [] }: Profiler.ProfileNode, outerPart: string): void {
    const place = `${callFrame.functionName} ${sourceOf(callFrame)}`;
    parts.set(id, PARTS.find(([, pattern]) => pattern.test(place))?.[0] ?? outerPart);
    for (const child of children) visit(byId.get(child)!, parts.get(id)!);
  }
  visit(nodes[0]!, THE_REST);
  return parts;
}

/** Returns the microseconds that one start, one move and one ending spend in each part. */
async function costsOf(
  start: (settings: Record<string, string>) => Promise<Contender>,
): Promise<(part: string, phase: Phase) => number> {
  const file = join(temporaryFolder(), 'profile.json');
  const profiler = new URL('peers/profiler.js', import.meta.url).href;
  const contender = await start({ PROFILE: file, NODE_OPTIONS: `--import=${profiler}` });
  const spans: Span[] = [];
  for (let number = -ROUNDS.warmUp; number < ROUNDS.measured; number++) {
    const played = await playRound(contender, number + ROUNDS.warmUp);
    if (number >= 0) spans.push(...played);
  }
  process.kill(contender.pid, 'SIGUSR2');
  await until(() => existsSync(file));
  await contender.stop();

  const profile = JSON.parse(readFileSync(file, 'utf8')) as Required<Profiler.Profile>;
  const parts = partsByNode(profile);
  const micros = new Map<string, number>();
  let time = profile.startTime;
  for (const [at, id] of profile.samples.entries()) {
    time += profile.timeDeltas[at]!;
    const key = `${parts.get(id)} ${spans.find(({ from, to }) => from <= time && time < to)?.phase}`;
    micros.set(key, (micros.get(key) ?? 0) + profile.timeDeltas[at]!);
  }
  const countOf = (phase: Phase): number =>
    spans.reduce((sum, span) => sum + (span.phase === phase ? span.count : 0), 0);
  return (part, phase) => (micros.get(`${part} ${phase}`) ?? 0) / countOf(phase);
}

export default async function moveCosts(database = 'SQLite'): Promise<void> {
  const bare = await costsOf((settings) => relay(2 * GAMES, settings));
  const own = await withNewDatabase(database, (env) =>
    costsOf(async (settings) => {
      const tokens = await seedAccounts(env, 2 * GAMES);
      const site = await startProcess({ ...env, ...settings });
      return dorak(site, await connectAll(site.origin, tokens, CHANGES_ONLY));
    }),
  );

  const length = SCRIPTS.flat().length / SCRIPTS.length;
  const rowOf = (parts: string[]): object => {
    const sum = (costs: typeof own, phase: Phase): number =>
      parts.reduce((total, part) => total + costs(part, phase), 0);
    const spread = (costs: typeof own): number =>
      (sum(costs, 'start') + (length - 1) * sum(costs, 'move') + sum(costs, 'ending')) / length;
    return {
      ...Object.fromEntries(PHASES.map((phase) => [`${phase}, µs`, round(sum(own, phase))])),
      'all, a move': round(spread(own)),
      'the relay': round(spread(bare)),
      difference: round(spread(own) - spread(bare)),
    };
  };
  const working = [...PARTS.slice(1).map(([name]) => name), THE_REST];
  console.table({
    ...Object.fromEntries(working.map((part) => [part, rowOf([part])])),
    Total: rowOf(working),
  });
}
