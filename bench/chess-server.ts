// Chess on a real server: replies, reviews, puzzles, memory and exports, then other games' moves while engines think.
import { setTimeout as sleep } from 'node:timers/promises';
import { Engine } from '../src/games/chess/engine';
import { moveOf } from '../src/games/chess/strengths';
import { chess } from '../src/games/chess/rules';
import type { ChessPosition } from '../src/games/chess/rules';
import { duel } from '../src/games/duel';
import { pick, seededRandom } from '../src/games/random';
import type { RoomState } from '../src/protocol/room';
import { filesOf } from '../src/server/platform/workers/game-files';
import { http } from '../src/server/testing/client';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { until } from '../src/server/testing/wait';
import { connectAll, seedAccounts } from './accounts';
import { loadBot } from './bots';
import { extractGames } from './chess/yardsticks';
import { dorak } from './contenders';
import type { LightSocket } from './light-socket';
import { applyLoad } from './load';
import { footprint, mediansOf, percentile, round, summary, timed } from './statistics';
import type { Row } from './statistics';

const EXPORTS = 100;
const REVIEWS = 5;
const REPLIES = 200;
const PUZZLES = 20;
const THINKERS = 10;
const PLAN = { games: 100, warmUpMs: 1000, measureMs: 5000 };

const random = seededRandom(1);
const bot = await loadBot('chess');

/** Plays the expert, game after game, until told to stop. A reply is timed from the move to the state that answers it. */
async function playExpert(
  socket: LightSocket,
  choose: (position: ChessPosition) => string,
  times: number[],
  goesOn: () => boolean,
): Promise<void> {
  let state: RoomState;
  let wake = (): void => undefined;
  socket.onEvent = (name, next: RoomState) => {
    if (name !== 'computer-state' || (next.status === 'playing' && next.currentTurn !== next.myColor)) return;
    state = next;
    wake();
  };
  while (goesOn()) {
    state = (await socket.ask('start-computer-game', { gameType: 'chess', difficulty: 'expert' }))
      .state as RoomState;
    while (state.status === 'playing' && goesOn()) {
      const { roomId, position } = state;
      const move = choose(position as ChessPosition);
      await timed(times, () =>
        Promise.all([new Promise<void>((done) => (wake = done)), socket.ask('make-move', { roomId, move })]),
      );
    }
  }
}

/** Whole games between two medium bots, each played through the server by a pair of its own. */
function playGames(sockets: LightSocket[]): Promise<{ roomId: string; moves: string[] }[]> {
  const scripts = Array.from({ length: EXPORTS }, () => duel(chess, bot, ['turtle', 'turtle'], random).moves);
  return Promise.all(
    scripts.map(async (script, index) => {
      // The first few that are long enough are resigned after 40 moves, to be reviewed.
      const isCut = scripts
        .filter(({ length }) => length > 80)
        .slice(0, REVIEWS)
        .includes(script);
      const moves = script.slice(0, isCut ? 80 : undefined) as string[];
      const pair = sockets.slice(2 * index, 2 * index + 2);
      const { roomId } = await pair[0]!.ask('create-room', { gameType: 'chess' });
      await pair[1]!.ask('join-room', { roomId });
      for (const [ply, move] of moves.entries())
        await Promise.all([pair[ply % 2]!.ask('make-move', { roomId, move }), sleep(20)]);
      if (isCut) await pair[0]!.ask('player-left', { roomId, permanent: true });
      return { roomId, moves };
    }),
  );
}

export default async function chessServer(runs = '5'): Promise<void> {
  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, 2 * PLAN.games + THINKERS);
  const site = await startProcess(env);
  try {
    const sockets = await connectAll(site.origin, tokens);
    const thinkers = sockets.splice(-THINKERS);
    const played = await playGames(sockets);
    const files = played.map(async ({ roomId }, index) => {
      const headers = { authorization: `Bearer ${tokens[2 * index]}` };
      return (await fetch(`${site.origin}/api/games/${roomId}/pgn`, { headers })).text();
    });
    const read = extractGames((await Promise.all(files)).join(''));
    const same = played.filter(({ moves }, index) => read[index]?.moves.join() === moves.join());
    console.log(`pgn-extract read ${same.length} of ${EXPORTS} exports back to the same moves.`);

    const before = footprint(site.child.pid!);
    const times: Record<string, number[]> = { reply: [], '40-move review': [] };
    const engine = new Engine(filesOf('chess'));
    const hardMove = (position: ChessPosition): string =>
      moveOf(engine, position, 'oryx', { random, outOfTime: () => false });
    await playExpert(thinkers[0]!, hardMove, times.reply!, () => times.reply!.length < REPLIES);
    for (const { roomId } of played.filter(({ moves }) => moves.length === 80).slice(0, REVIEWS)) {
      const ask = () => http(site.origin, `GET /games/${roomId}/review`, { token: tokens[0] });
      await timed(times['40-move review']!, () =>
        until(async () => (await sleep(100), await ask()).status === 200, 60_000),
      );
    }
    for (const kind of ['easy', 'medium', 'hard']) {
      for (const token of tokens.slice(0, PUZZLES)) {
        const { status } = await timed((times[`${kind} puzzle`] ??= []), () =>
          http(site.origin, `GET /puzzles/${kind}?gameType=chess`, { token }),
        );
        if (status !== 200) throw new Error(`A puzzle was refused with ${status}`);
      }
    }
    console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, summary(each)])));
    console.table({ 'the server before any engine': before, 'with its worker': footprint(site.child.pid!) });

    const contender = dorak(site, sockets);
    const beside = (players: LightSocket[]) => async (): Promise<Row> => {
      let isOn = true;
      const replies: number[] = [];
      const anyMove = (position: ChessPosition): string => pick(chess.legalMoves(position), random);
      const thinking = players.map((socket) => playExpert(socket, anyMove, replies, () => isOn));
      const { latencies } = await applyLoad(contender, { ...PLAN, movesPerSecond: 500 });
      const replyP95 = round(percentile(replies, 0.95));
      const { movesPerSecond } = await applyLoad(contender, PLAN);
      isOn = false;
      await Promise.all(thinking);
      return {
        'most moves/s': Math.round(movesPerSecond),
        'p50 ms at 500': round(percentile(latencies, 0.5), 2),
        'p99 ms at 500': round(percentile(latencies, 0.99), 2),
        'reply p95 ms at 500': replyP95,
      };
    };
    console.table(
      await mediansOf(Number(runs), { quiet: beside([]), [`${THINKERS} experts`]: beside(thinkers) }),
    );
  } finally {
    await site.stop();
  }
}
