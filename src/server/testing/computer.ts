import { vi } from 'vitest';
import { games } from '../../games';
import { isSolved } from '../../games/game';
import { replay } from '../../games/moves';
import { seededRandom } from '../../games/random';
import { winningMoves } from '../../games/tactics';
import { botFor } from '../platform/workers/bot-for';
import { QUICK_WIN } from './client';
import { until } from './wait';

const random = seededRandom(11);

export const askComputer = (player, gameType, board, difficulty = 'easy') =>
  player.ask('play-vs-ai', {
    gameState: { board, currentPlayer: games[gameType].colors[1] },
    difficulty,
    gameType,
  });

/** Makes the computer play what `choose` says, until the returned function is called. */
export function scriptComputer(site, choose) {
  const spy = vi.spyOn(site.app.core.bots, 'choose');
  spy.mockImplementation(async (gameType, _opponent, position) => choose(games[gameType], position));
  return () => spy.mockRestore();
}

/** Plays a scripted game by whole boards up to the human's winning move, and returns that move unplayed. */
export async function playUpToWinningMove(site, player, gameType, difficulty = 'easy') {
  const game = games[gameType];
  const script = [...QUICK_WIN[gameType]];
  const release = scriptComputer(site, () => script.shift());
  let board = game.start(random);
  while (script.length > 1) {
    board = game.play(board, script.shift());
    // The clock moves on so that the socket's allowance of events can refill.
    site.clock.now += 20;
    const { move, error } = await askComputer(player, gameType, board, difficulty);
    if (error) throw new Error(error);
    board = game.play(board, move);
  }
  release();
  return { board, win: script[0] };
}

export async function beatComputer(site, player, gameType, difficulty = 'easy') {
  await playUpToWinningMove(site, player, gameType, difficulty);
  return (
    await player.http('POST /game-sessions', { gameId: `${gameType}-${difficulty}`, result: 'win', score: 1 })
  ).body.data;
}

export const reviewOf = (user, roomId) =>
  until(async () => (await user.http(`GET /games/${roomId}/review`)).body.moves, 50_000);

/** Works out a puzzle's right move from what the player is shown. */
export function rightMove({ gameType, start, moves }) {
  const position = replay(games[gameType], start, moves);
  return (
    winningMoves(games[gameType], position)[0] ??
    botFor(gameType)
      .solveMoves(position, 0, { random, outOfTime: () => false })
      .find(({ result }) => result === 'win').move
  );
}

/** Returns the strongest move in the last of these states. The earlier ones let the bot see repetitions. */
export function strongestMove(states) {
  const past = states.map(({ board, position = board }) => position);
  const { gameType } = states[0];
  // An engine would use all the time that it is given. A solver is left to finish.
  let patience = isSolved(games[gameType]) ? Infinity : 10;
  return botFor(gameType).choose(past.pop(), {
    opponent: 'owl',
    past,
    random,
    outOfTime: () => patience-- <= 0,
  });
}
