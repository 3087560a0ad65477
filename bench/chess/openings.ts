import { chess } from '../../src/games/chess/rules';
import { moveOf } from '../../src/games/chess/strengths';
import type { Engine } from '../../src/games/chess/engine';
import type { Random } from '../../src/games/game';
import { replay } from '../../src/games/moves';

/** Returns the first moves of a game between two strong opponents, who vary their play. */
export function openingOf(engine: Engine, plies: number, random: Random): string[] {
  const moves: string[] = [];
  while (moves.length < plies) {
    const position = replay(chess, chess.start(random), moves);
    moves.push(moveOf(engine, position, 'oryx', { random, outOfTime: () => false }));
  }
  return moves;
}
