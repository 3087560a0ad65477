// Throughput and latency beside boardgame.io, Colyseus and a bare relay. Dorak authenticates, scores and syncs every move to disk.
import { connect4 } from '../src/games/connect4/rules';
import { inBatches } from '../src/server/storage/batches';
import { PASSWORD, http } from '../src/server/testing/client';
import { startProcess } from '../src/server/testing/process';
import { CHANGES_ONLY, connectAll } from './accounts';
import { boardgame, colyseus, dorak, relay } from './contenders';
import type { Contender } from './contenders';
import { DATABASES, withNewDatabase } from './databases';
import type { LightSocket } from './light-socket';
import { SCRIPTS, applyLoad } from './load';
import { median, mediansOf, percentile, round } from './statistics';
import type { Row } from './statistics';

const GAMES = 200;
const THINKERS = 4;
const SATURATED = { games: GAMES, warmUpMs: 3000, measureMs: 7000 };
export const PACED = { games: GAMES, movesPerSecond: 1000, warmUpMs: 2000, measureMs: 12_000 };

async function measure(contender: Contender): Promise<Row> {
  const saturated = await applyLoad(contender, SATURATED);
  const paced = await applyLoad(contender, PACED);
  return {
    'moves/s': Math.round(saturated.movesPerSecond),
    'CPU µs/move': Math.round(saturated.serverMicrosPerMove),
    'paced moves/s': Math.round(paced.movesPerSecond),
    'p50 ms': round(median(paced.latencies), 2),
    'p99 ms': round(percentile(paced.latencies, 0.99), 2),
  };
}

/** Each player has an address of their own, as real ones would. */
const as = (player: number): object => ({
  body: {
    firstName: 'Player',
    lastName: `No ${player}`,
    email: `${player}@example.test`,
    password: PASSWORD,
  },
  headers: { 'x-forwarded-for': `2001:db8:${player.toString(16)}::1` },
});

/** The paced load again, while hard bots think and passwords hash without a pause. */
async function measureWhileBusy(contender: Contender, origin: string, thinkers: LightSocket[]): Promise<Row> {
  const done = { 'bot moves': 0, logins: 0 };
  let isOver = false;
  const think = async (socket: LightSocket): Promise<void> => {
    for (; !isOver; done['bot moves']++) {
      const board = connect4.play(connect4.start(Math.random), done['bot moves'] % 7);
      await socket.ask('play-vs-ai', { gameState: { board }, difficulty: 'hard' });
      await socket.ask('start-computer-game', { difficulty: 'hard' });
    }
  };
  const logIn = async (): Promise<void> => {
    for (; !isOver; done.logins++) await http(origin, 'POST /auth/login', as(done.logins % (2 * GAMES)));
  };
  const background = Promise.all([...thinkers.map(think), ...thinkers.map(logIn)]);
  const { latencies } = await applyLoad(contender, PACED);
  isOver = true;
  await background;
  return { 'busy p99 ms': round(percentile(latencies, 0.99), 2), ...done };
}

async function measureDorak(env: Record<string, string>, auth: object): Promise<Row> {
  const site = await startProcess({ ...env, CONFIRM_EMAIL: 'off', TRUST_PROXY: '1' });
  try {
    const tokens: string[] = [];
    await inBatches([...Array(2 * GAMES + THINKERS).keys()], async (player) => {
      await http(site.origin, 'POST /auth/register', as(player));
      tokens.push((await http(site.origin, 'POST /auth/login', as(player))).body.accessToken);
    });
    const sockets = await connectAll(site.origin, tokens, auth);
    const contender = dorak(site, sockets);
    return {
      ...(await measure(contender)),
      ...(await measureWhileBusy(contender, site.origin, sockets.slice(-THINKERS))),
    };
  } finally {
    await site.stop();
  }
}

async function measurePeer(start: () => Promise<Contender>): Promise<Row> {
  const contender = await start();
  return measure(contender).finally(() => contender.stop());
}

export default async function moves(runs = '5'): Promise<void> {
  console.log(`${GAMES} games at once, of ${round(SCRIPTS.flat().length / SCRIPTS.length)} moves on average`);
  const table = await mediansOf(Number(runs), {
    ...Object.fromEntries(
      DATABASES.map((name) => [
        `Dorak, ${name}`,
        () => withNewDatabase(name, (env) => measureDorak(env, CHANGES_ONLY)),
      ]),
    ),
    'Dorak, SQLite, whole states': () => withNewDatabase('SQLite', (env) => measureDorak(env, {})),
    'A bare relay': () => measurePeer(() => relay(2 * GAMES)),
    Colyseus: () => measurePeer(colyseus),
    'boardgame.io': () => measurePeer(boardgame),
  });
  console.table(table);
}
