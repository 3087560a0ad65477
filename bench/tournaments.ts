// A 1,000-player arena against the same games in private rooms, and what pairing a large Swiss does to other games.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomState } from '../src/protocol/room';
import { TOURNAMENT_TIMES } from '../src/protocol/tournaments';
import { inBatches } from '../src/server/storage/batches';
import { http } from '../src/server/testing/client';
import { startProcess } from '../src/server/testing/process';
import { createTournament } from '../src/server/testing/tournaments';
import { connectAll, seedAccounts } from './accounts';
import { dorak } from './contenders';
import { DATABASES, withNewDatabase } from './databases';
import type { LightSocket } from './light-socket';
import { SCRIPTS, applyLoad } from './load';
import { mediansOf, percentile, round } from './statistics';
import type { Row } from './statistics';

const PLAYERS = 1000;
/** With 26 moves to a game, about 450 moves a second. */
const THINKING = 1000;
const [WARM_UP, MEASURED] = [20_000, 30_000];
const SWISS = { players: 256, rounds: 3 };
const BESIDE = { games: 50, movesPerSecond: 500, warmUpMs: 0 };

interface Room {
  site: Awaited<ReturnType<typeof startProcess>>;
  sockets: LightSocket[];
  users: { http: (route: string, body?: object) => ReturnType<typeof http> }[];
}

function withPlayers(database: string, count: number, work: (room: Room) => Promise<Row>): Promise<Row> {
  return withNewDatabase(database, async (env) => {
    const tokens = await seedAccounts(env, count);
    const site = await startProcess(env);
    const sockets = await connectAll(site.origin, tokens);
    const users = tokens.map((token) => ({
      http: (route: string, body?: object) => http(site.origin, route, { body, token }),
    }));
    try {
      return await work({ site, sockets, users });
    } finally {
      for (const socket of sockets) socket.close();
      await site.stop();
    }
  });
}

const latencyRow = (latencies: number[]): Row => ({
  'p50 ms': round(percentile(latencies, 0.5), 2),
  'p99 ms': round(percentile(latencies, 0.99), 2),
  'max ms': round(Math.max(...latencies)),
});

/** Each player answers whatever state they are sent with the next move of that room's script. */
function playScripts(
  sockets: LightSocket[],
  thinking: number,
  onState: (player: number, state: RoomState) => void,
) {
  const sentAt = new Map<string, number>();
  const heard = { latencies: [] as number[], updates: sockets.map((): number[] => []), isOver: false };
  for (const [player, socket] of sockets.entries()) {
    let answered = '';
    socket.onEvent = (name, state: RoomState) => {
      if (name === 'tournament') heard.updates[player]!.push(performance.now());
      if (name !== 'game-state' || heard.isOver) return;
      const { roomId, ply } = state;
      onState(player, state);
      if (state.status !== 'playing' || state.currentTurn !== state.myColor || answered === roomId + ply)
        return;
      answered = roomId + ply;
      if (ply > 0) heard.latencies.push(performance.now() - sentAt.get(roomId)!);
      const column = SCRIPTS[parseInt(roomId.slice(0, 4), 36) % SCRIPTS.length]![ply];
      setTimeout(
        () => {
          sentAt.set(roomId, performance.now());
          if (!heard.isOver) void socket.ask('make-move', { roomId, column, ply });
        },
        thinking * (0.5 + Math.random()),
      );
    };
  }
  return heard;
}

async function measure(heard: ReturnType<typeof playScripts>): Promise<Row> {
  await sleep(WARM_UP);
  heard.latencies.length = 0;
  await sleep(MEASURED);
  heard.isOver = true;
  const perSecond = heard.updates.map((times) => times.length / ((WARM_UP + MEASURED) / 1000));
  return {
    'moves/s': Math.round((1000 * heard.latencies.length) / MEASURED),
    ...latencyRow(heard.latencies),
    'most updates/s': round(Math.max(...perSecond), 2),
  };
}

async function privateRooms({ sockets }: Room): Promise<Row> {
  async function begin(first: number): Promise<void> {
    if (heard.isOver) return;
    const { roomId } = await sockets[first]!.ask('create-room');
    await sockets[first + 1]!.ask('join-room', { roomId });
  }
  const heard = playScripts(sockets, THINKING, (player, { status }) => {
    if (status === 'finished' && player % 2 === 0)
      setTimeout(() => void begin(player), TOURNAMENT_TIMES.breather);
  });
  await inBatches(
    [...sockets.keys()].filter((player) => player % 2 === 0),
    begin,
  );
  return measure(heard);
}

/** As on the site, players follow the standings between their games. Twenty follow them throughout. */
async function arena({ sockets, users }: Room): Promise<Row> {
  const cup = await createTournament(users[0]!, {
    gameType: 'connect4',
    format: 'arena',
    clock: { initial: 300, increment: 0 },
  });
  await inBatches(users, (user) => cup.ask(user, 'join'));
  const heard = playScripts(sockets, THINKING, (player, { status, ply }) => {
    if (status === 'finished') void sockets[player]!.ask('watch-tournament', { id: cup.id });
    else if (ply === 0 && player >= 20) void sockets[player]!.ask('unwatch-tournament');
  });
  for (const socket of sockets.slice(0, 20)) await socket.ask('watch-tournament', { id: cup.id });
  await cup.ask(users[0]!, 'start');
  return measure(heard);
}

/** Other games are timed for the two seconds from a round's pairing, and for two quiet ones before it. */
async function swiss({ site, sockets, users }: Room): Promise<Row> {
  const contender = dorak(site, sockets.splice(SWISS.players));
  const cup = await createTournament(users[0]!, { gameType: 'connect4', rounds: SWISS.rounds });
  await inBatches(users.slice(0, SWISS.players), (user) => cup.ask(user, 'join'));
  let [endings, roundOver] = [0, (): void => undefined];
  const heard = playScripts(
    sockets,
    50,
    (_, { status }) => void (status === 'finished' && ++endings % SWISS.players === 0 && roundOver()),
  );
  await cup.ask(users[0]!, 'start');
  await new Promise<void>((resolve) => (roundOver = resolve));
  await cup.ask(users[0]!, 'pause');

  const quiet = await applyLoad(contender, {
    ...BESIDE,
    warmUpMs: TOURNAMENT_TIMES.betweenRounds - 2000,
    measureMs: 2000,
  });
  heard.isOver = true;
  const loaded = applyLoad(contender, { ...BESIDE, warmUpMs: 500, measureMs: 2000 });
  await sleep(500);
  const began = performance.now();
  const { body } = await cup.ask(users[0]!, 'start');
  const took = performance.now() - began;
  if (body.round !== 2 || body.gamesOn !== SWISS.players / 2) throw new Error('The round was not paired');
  const [before, during] = [latencyRow(quiet.latencies), latencyRow((await loaded).latencies)];
  return {
    'paired and seated in ms': Math.round(took),
    'quiet p99': before['p99 ms']!,
    'quiet max': before['max ms']!,
    'p99 meanwhile': during['p99 ms']!,
    'max meanwhile': during['max ms']!,
  };
}

export default async function tournaments(runs = '3'): Promise<void> {
  const onEach = (name: string, count: number, work: (room: Room) => Promise<Row>) =>
    Object.fromEntries(
      DATABASES.map((database) => [`${name}, ${database}`, () => withPlayers(database, count, work)]),
    );
  console.table(await mediansOf(Number(runs), onEach('Swiss', SWISS.players + 2 * BESIDE.games, swiss)));
  console.table(
    await mediansOf(Number(runs), {
      ...onEach('rooms', PLAYERS, privateRooms),
      ...onEach('arena', PLAYERS, arena),
    }),
  );
}
