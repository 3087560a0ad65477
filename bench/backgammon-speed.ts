// `backgammon-speed`: positions judged a second beside gnubg, and the time of the expert's replies on a real server.
import { Engine, weightsFileOf } from '../src/games/backgammon/engine';
import { facts } from '../src/games/backgammon/facts';
import type { BackgammonPosition, Variant } from '../src/games/backgammon/position';
import { backgammon, moverBoard } from '../src/games/backgammon/rules';
import { hasContact } from '../src/games/backgammon/steps';
import { seededRandom, shuffled } from '../src/games/random';
import type { RoomState } from '../src/protocol/room';
import { filesOf } from '../src/server/platform/workers/game-files';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { SEED, botPlayer, playGame } from './backgammon/games';
import type { Player } from './backgammon/games';
import { runGnubg } from './backgammon/gnubg';
import { loadBot } from './bots';
import type { LightSocket } from './light-socket';
import { mediansOf, summary } from './statistics';

const RUNS = 5;
const PASSES = 20;
const REPLIES = 100;

/** Both judge unrelated positions one at a time, with no cache. Ours all have contact, so none gets the small network. */
async function compareEvaluations(player: Player): Promise<void> {
  const [read, random] = [filesOf('backgammon'), seededRandom(SEED)];
  const engine = new Engine(read('assembly.wasm'), 'standard').withWeights(read(weightsFileOf('standard')));
  const positions = Array.from(
    { length: 400 },
    () => playGame('standard', [player, player], random).positions,
  ).flat();
  const boards = shuffled(
    positions
      .filter(({ dice }) => dice)
      .map(moverBoard)
      .filter(hasContact),
    random,
  );
  function ours(): number {
    const began = performance.now();
    for (let pass = 0; pass < PASSES; pass++) for (const board of boards) engine.judge(board, 0, [1, 1]);
    return Math.round((1000 * PASSES * boards.length) / (performance.now() - began));
  }
  const theirs = (): number => Number(/result: (\d+)/.exec(runGnubg(['calibrate 2']))![1]);
  console.table(
    await mediansOf(RUNS, {
      Dorak: () => Promise.resolve({ 'positions/s': ours() }),
      gnubg: () => Promise.resolve({ 'positions/s': theirs() }),
    }),
  );
}

/** A reply is timed from the state that shows the expert's dice to the one that shows its play, if it had a choice. */
async function timeReplies(socket: LightSocket, variant: Variant, player: Player): Promise<number[]> {
  const times: number[] = [];
  let rolledAt: number | undefined;
  const start = (): Promise<unknown> =>
    socket.ask('start-computer-game', { gameType: 'backgammon', difficulty: 'expert', options: { variant } });
  await new Promise<void>((done, fail) => {
    socket.onEvent = (name, state: RoomState) => {
      if (name !== 'computer-state' || state.options?.variant !== variant) return;
      if (rolledAt !== undefined) times.push(performance.now() - rolledAt);
      rolledAt = undefined;
      const position = state.position as BackgammonPosition;
      const hasChoice = position.dice && !backgammon.forcedMove!(position);
      if (times.length >= REPLIES) done();
      else if (state.status === 'finished') start().catch(fail);
      else if (hasChoice && state.currentTurn !== state.myColor) rolledAt = performance.now();
      else if (hasChoice)
        socket.ask('make-move', { roomId: state.roomId, move: player(position) }).catch(fail);
    };
    start().catch(fail);
  });
  return times;
}

export default async function backgammonSpeed(): Promise<void> {
  const player = botPlayer(await loadBot('backgammon'), 'falcon', seededRandom(SEED + 1));
  await compareEvaluations(player);

  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, facts.options.variant.length);
  const site = await startProcess(env);
  try {
    const sockets = await connectAll(site.origin, tokens);
    const rows: Record<string, object> = {};
    for (const [at, variant] of facts.options.variant.entries())
      rows[variant] = summary(await timeReplies(sockets[at]!, variant, player));
    console.table(rows);
  } finally {
    await site.stop();
  }
}
