// Each level against the others, in every game. A cell is the row's wins, draws and losses.
import { GAME_TYPES, games } from '../src/games';
import type { MakeBot } from '../src/games/bot';
import { series } from '../src/games/duel';
import { levelsOf } from '../src/games/game';
import { seededRandom } from '../src/games/random';
import { filesOf } from '../src/server/platform/workers/game-files';

const GAMES = 200;

export default async function levelTables(): Promise<void> {
  for (const type of GAME_TYPES) {
    const { default: makeBot } = (await import(`../src/games/${type}/bot.ts`)) as { default: MakeBot };
    const [game, bot] = [games[type], makeBot(filesOf(type))];
    const levels = levelsOf(game);
    const table: Record<string, Record<string, string>> = {};
    for (const [rank, level] of levels.entries()) {
      for (const other of levels.slice(0, rank)) {
        const { won, drawn, lost } = series(game, bot, [level, other], GAMES, seededRandom(1));
        (table[level] ??= {})[other] = `${won}–${drawn}–${lost}`;
      }
    }
    console.log(type);
    console.table(table);
  }
}
