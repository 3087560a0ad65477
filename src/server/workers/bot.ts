import type { GameType } from '../../games';
import { bots } from '../../games/bots';
import type { Level } from '../../games/game';
import { seededRandom } from '../../games/random';
import { yieldToMoves } from './yield-to-moves';

export interface BotTask {
  gameType: GameType;
  position: unknown;
  level: Level;
  seed: number;
  budgetMs: number;
}

yieldToMoves();

export default function think({ gameType, position, level, seed, budgetMs }: BotTask): unknown {
  const deadline = performance.now() + budgetMs;
  return bots[gameType].choose(position, {
    level,
    random: seededRandom(seed),
    outOfTime: () => performance.now() > deadline,
  });
}
