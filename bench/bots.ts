import type { GameType } from '../src/games';
import type { Bot, MakeBot } from '../src/games/bot';
import { filesOf } from '../src/server/platform/workers/game-files';

/** A game's bot in this thread. The server's own way of finding them needs its bundler. */
export async function loadBot(type: GameType): Promise<Bot> {
  const { default: makeBot } = (await import(`../src/games/${type}/bot.ts`)) as { default: MakeBot };
  return makeBot(filesOf(type));
}
