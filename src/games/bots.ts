import { connect4Bot } from './connect4/bot';
import type { Bot } from './game';
import type { GameType } from './index';
import { xoBot } from './xo/bot';

/** Listed apart from the rules so that browsers never download them. */
export const bots: Record<GameType, Bot> = { connect4: connect4Bot, xo: xoBot };
