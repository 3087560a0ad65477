import type { GameType } from '../../../games';
import type { Bot, MakeBot } from '../../../games/bot';
import { filesOf } from './game-files';

const makers = import.meta.glob<MakeBot>('../../../games/*/bot.ts', { eager: true, import: 'default' });
const made: Partial<Record<GameType, Bot>> = {};

/** Returns a game's bot. It is made on first use and then kept, because making one may read large files. */
export function botFor(gameType: GameType): Bot {
  const makeBot = makers[`../../../games/${gameType}/bot.ts`]!;
  made[gameType] ??= makeBot(filesOf(gameType));
  return made[gameType];
}
