import type { Game } from './game';
import { winnerOf } from './places';

export function winningMoves<P, M>(game: Game<P, M>, position: P): M[] {
  const seat = game.turn(position);
  return game
    .legalMoves(position)
    .filter((move) => winnerOf(game.outcome(game.play(position, move))) === seat);
}

/**
 * Returns the winning moves if there are any, and otherwise the moves that leave the opponent the fewest
 * wins.
 */
export function safestMoves<P, M>(game: Game<P, M>, position: P): M[] {
  const wins = winningMoves(game, position);
  if (wins.length > 0) return wins;
  const moves = game.legalMoves(position);
  const threatsLeft = moves.map((move) => winningMoves(game, game.play(position, move)).length);
  // With two threats to stop, blocking one still looks like play rather than surrender.
  const fewest = Math.min(...threatsLeft);
  return moves.filter((_, index) => threatsLeft[index] === fewest);
}
