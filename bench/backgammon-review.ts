// This times reviews of tawla through HTTP, from the first request to the finished review.
// `backgammon-review=match` adds a match to 31, which takes some minutes to play.
import backgammonBot from '../src/games/backgammon/bot';
import type { BackgammonPosition } from '../src/games/backgammon/position';
import { backgammon } from '../src/games/backgammon/rules';
import type { Options } from '../src/games/game';
import { seededRandom } from '../src/games/random';
import type { RoomState } from '../src/protocol/room';
import { filesOf } from '../src/server/platform/workers/game-files';
import { connect, http, startGame } from '../src/server/testing/client';
import type { Client } from '../src/server/testing/client';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { until } from '../src/server/testing/wait';
import { seedAccounts } from './accounts';
import { summary, timed } from './statistics';

const GAMES_OF_EACH = 10;
const LONGEST_MATCH = 15 * 60_000;
const LONGEST_REVIEW = 120_000;

const bot = backgammonBot(filesOf('backgammon'));

/** Both sides play as the cat does, since its many faults each call for a deep search. */
async function playMatch(players: Client[], options: Options, seed: number): Promise<string> {
  const thinking = { opponent: 'cat' as const, past: [], random: seededRandom(seed), outOfTime: () => false };
  let isOver = false;
  for (const player of players)
    player.socket.on('game-state', ({ roomId, status, currentTurn, myColor, ply, ...state }: RoomState) => {
      const position = state.position as BackgammonPosition;
      isOver = status === 'finished';
      if (status === 'playing' && currentTurn === myColor && !backgammon.forcedMove!(position))
        void player.ask('make-move', { roomId, ply, move: bot.choose(position, thinking) });
    });
  const roomId = await startGame(players[0]!, players[1]!, { gameType: 'backgammon', options });
  await until(() => isOver, LONGEST_MATCH);
  for (const player of players) player.close();
  return roomId;
}

export default async function backgammonReview(argument?: string): Promise<void> {
  const kinds: [string, Options][] = backgammon.options!.variant!.flatMap((variant) =>
    Array.from({ length: GAMES_OF_EACH }, (): [string, Options] => [String(variant), { variant }]),
  );
  if (argument === 'match') kinds.push(['a match to 31', { variant: 'thirtyOne', matchTo: 31 }]);

  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, 2 * kinds.length);
  const site = await startProcess(env);
  try {
    // The server pauses at forced turns, so the games are played side by side.
    const rooms = await Promise.all(
      kinds.map(async ([, options], index) => {
        const players = await Promise.all(
          [0, 1].map((seat) => connect(site.origin, tokens[2 * index + seat])),
        );
        return playMatch(players, options, index + 1);
      }),
    );
    const times: Record<string, number[]> = {};
    for (const [index, [name]] of kinds.entries()) {
      const isReady = async (): Promise<boolean> => {
        const { status } = await http(site.origin, `GET /games/${rooms[index]}/review`, {
          token: tokens[2 * index],
        });
        if (status > 202) throw new Error(`A review was refused with ${status}`);
        return status === 200;
      };
      await timed((times[name] ??= []), () => until(isReady, LONGEST_REVIEW));
    }
    console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, summary(each)])));
  } finally {
    await site.stop();
  }
}
