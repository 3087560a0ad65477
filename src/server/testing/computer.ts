import { games } from '../../games';
import { levelsOf } from '../../games/game';
import { replay } from '../../games/moves';
import { seededRandom } from '../../games/random';
import { winningMoves } from '../../games/tactics';
import { botFor } from '../platform/workers/bots';
import { until } from './wait';

const random = seededRandom(11);

export const askComputer = (player, gameType, board, difficulty = 'easy') =>
  player.ask('play-vs-ai', {
    gameState: { board, currentPlayer: games[gameType].colors[1] },
    difficulty,
    gameType,
  });

/** Plays whole boards until the human has a winning move, and returns that position and move unplayed. */
export async function playToTheBrink(site, player, gameType, difficulty = 'easy') {
  const game = games[gameType];
  for (let attempt = 0; attempt < 200; attempt++) {
    let board = game.start(random);
    while (!game.outcome(board)) {
      const [win] = winningMoves(game, board);
      if (win !== undefined) return { board, win };
      board = game.play(
        board,
        botFor(gameType).choose(board, { level: 'hard', past: [], random, outOfTime: () => false }),
      );
      // Time for the socket's allowance of events to refill.
      site.clock.now += 20;
      const { move, error } = await askComputer(player, gameType, board, difficulty);
      if (error) throw new Error(error);
      if (move !== null) board = game.play(board, move);
    }
  }
  throw new Error('The computer could not be beaten');
}

export async function beatComputer(site, player, gameType, difficulty = 'easy') {
  await playToTheBrink(site, player, gameType, difficulty);
  return (
    await player.http('POST /game-sessions', { gameId: `${gameType}-${difficulty}`, result: 'win', score: 1 })
  ).body.data;
}

export const reviewOf = (user, roomId) =>
  until(async () => (await user.http(`GET /games/${roomId}/review`)).body.moves);

/** Worked out from what the player is shown. */
export function rightMove({ gameType, start, moves }) {
  const position = replay(games[gameType], start, moves);
  return (
    winningMoves(games[gameType], position)[0] ??
    botFor(gameType).judge(position, { random, outOfTime: () => false }).best[0]
  );
}

/** The game's strongest move for a state, having seen the earlier ones. */
export function strongestMove(states) {
  const past = states.map(({ board, position = board }) => position);
  const { gameType } = states[0];
  return botFor(gameType).choose(past.pop(), {
    level: levelsOf(games[gameType]).at(-1),
    past,
    random,
    outOfTime: () => false,
  });
}
