import { bots } from '../../games/bots';
import { seededRandom } from '../../games/random';
import type { BotTask } from './pool';

export default function think({ gameType, position, level, seed, budgetMs }: BotTask): unknown {
  const deadline = performance.now() + budgetMs;
  return bots[gameType].choose(position, {
    level,
    random: seededRandom(seed),
    outOfTime: () => performance.now() > deadline,
  });
}
