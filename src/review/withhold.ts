import type { Game } from '../games/game';
import { positionsOf } from '../games/moves';
import type { ReviewedMove } from '../protocol/http';

/**
 * A finished game may have passed through a position that its reader has to move in now, so no move is advised there.
 * `positions` are the game's start, and the position after each move.
 */
export function withoutAdviceFor(
  isInPlay: (position: unknown) => boolean,
  game: Game,
  positions: readonly unknown[],
  moves: readonly ReviewedMove[],
): ReviewedMove[] {
  return moves.map((move) => {
    const { ply, estimate } = move;
    const advisesThere = (line: unknown[]): boolean =>
      positionsOf(game, positions[ply], line.slice(0, -1)).some(isInPlay);
    const withoutLines = estimate && { ...estimate, line: undefined, bestLine: undefined };
    if (isInPlay(positions[ply]))
      return {
        ...move,
        best: [],
        better: undefined,
        options: undefined,
        why: undefined,
        estimate: withoutLines,
      };
    // The move that led there would otherwise come with its best reply.
    if (isInPlay(positions[ply + 1]))
      return { ...move, why: undefined, estimate: withoutLines && { ...withoutLines, reply: undefined } };
    const lines = [estimate?.bestLine ?? [], [move.move, ...(estimate?.line ?? [])]];
    return estimate?.bestLine && lines.some(advisesThere)
      ? { ...move, why: undefined, estimate: withoutLines }
      : move;
  });
}
