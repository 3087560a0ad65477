import type { GameType } from '../../../games';
import type { Bot, MakeBot } from '../../../games/bot';
import { filesOf } from './game-files';

const makers = import.meta.glob<MakeBot>('../../../games/*/bot.ts', { eager: true, import: 'default' });
const made: Partial<Record<GameType, Bot>> = {};

export const botFor = (gameType: GameType): Bot =>
  (made[gameType] ??= makers[`../../../games/${gameType}/bot.ts`]!(filesOf(gameType)));
