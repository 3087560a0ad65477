// Connect 4's perfect replies in a real worker, then reviews, analyses and puzzles from a real server.
import connect4Bot from '../src/games/connect4/bot';
import { connect4 } from '../src/games/connect4/rules';
import { OPPONENTS } from '../src/games/game';
import { pick, seededRandom } from '../src/games/random';
import { safestMoves } from '../src/games/tactics';
import { connect, http, play, startGame } from '../src/server/testing/client';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { until } from '../src/server/testing/wait';
import { Bots } from '../src/server/platform/workers/bots';
import { Workers } from '../src/server/platform/workers/workers';
import { filesOf } from '../src/server/platform/workers/game-files';
import { seedAccounts } from './accounts';
import { footprint, summary, timed } from './statistics';

const GAMES = 1000;
const REVIEWS = 200;
const ANALYSES = 300;
const PUZZLES = 30;

/** Perfect takes either seat against every opponent. Half the games open with up to 12 random moves, as a retry may. */
async function playGames(times: number[]): Promise<number[][]> {
  const random = seededRandom(1);
  const workers = new Workers();
  const bots = new Bots(workers, random);
  // The opponent thinks in this thread, so that nothing it works out is left in the worker's tables.
  const rival = connect4Bot(filesOf('connect4'));
  const played: number[][] = [];
  while (played.length < GAMES) {
    const [seat, opponent, opening] = [
      pick([0, 1], random),
      pick(OPPONENTS, random),
      pick([0, Math.ceil(12 * random())], random),
    ];
    const moves: number[] = [];
    for (
      let board = connect4.start(random);
      !connect4.outcome(board);
      board = connect4.play(board, moves.at(-1)!)
    ) {
      if (moves.length < opening) moves.push(pick(safestMoves(connect4, board), random));
      else if (connect4.turn(board) !== seat)
        moves.push(rival.choose(board, { opponent, past: [], random, outOfTime: () => false })!);
      else
        moves.push(
          (await timed(times, () =>
            bots.choose('connect4', 'owl', board, [], { owner: 'benchmark' }),
          )) as number,
        );
    }
    played.push(moves);
  }
  await workers.close();
  return played;
}

export default async function perfect(): Promise<void> {
  const times: Record<string, number[]> = {
    reply: [],
    review: [],
    analysis: [],
    'easy puzzle': [],
    'medium puzzle': [],
    'hard puzzle': [],
  };
  const played = await playGames(times.reply!);

  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, 2 * REVIEWS);
  let site = await startProcess(env);
  try {
    const rooms: string[] = [];
    for (const [index, moves] of played.slice(0, REVIEWS).entries()) {
      const [red, yellow] = await Promise.all(
        [0, 1].map((seat) => connect(site.origin, tokens[2 * index + seat])),
      );
      rooms.push(await startGame(red!, yellow!));
      await play([red!, yellow!], rooms[index]!, moves);
      for (const player of [red, yellow]) player!.close();
    }
    // A new process, so that all it grows by can be put down to the worker.
    await site.stop();
    site = await startProcess(env);
    const before = footprint(site.child.pid!);
    for (const [index, roomId] of rooms.entries()) {
      const isReady = async (): Promise<boolean> =>
        (await http(site.origin, `GET /games/${roomId}/review`, { token: tokens[index] })).status === 200;
      await timed(times.review!, () => until(isReady));
    }
    // Any position of a game that has not been reviewed, so that the worker does not know it yet.
    const random = seededRandom(2);
    for (const [index, game] of played.slice(REVIEWS, REVIEWS + ANALYSES).entries()) {
      const body = { gameType: 'connect4', moves: game.slice(0, Math.floor(random() * game.length)) };
      const isReady = async (): Promise<boolean> =>
        (await http(site.origin, 'POST /analysis', { body, token: tokens[index] })).status === 200;
      await timed(times.analysis!, () => until(isReady));
    }
    for (const kind of ['easy', 'medium', 'hard']) {
      for (const token of tokens.slice(0, PUZZLES)) {
        const { status } = await timed(times[`${kind} puzzle`]!, () =>
          http(site.origin, `GET /puzzles/${kind}`, { token }),
        );
        if (status !== 200) throw new Error(`A puzzle was refused with ${status}`);
      }
    }
    console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, summary(each)])));
    console.table({ 'the server before any review': before, 'with its worker': footprint(site.child.pid!) });
  } finally {
    await site.stop();
  }
}
