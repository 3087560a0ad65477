// `levels[=GAME]`: each level against the others. A cell is the row's wins, draws and losses.
import { GAME_TYPES, games } from '../src/games';
import { series } from '../src/games/duel';
import { levelsOf } from '../src/games/game';
import { seededRandom } from '../src/games/random';
import { loadBot } from './bots';

const GAMES = 200;

export default async function levelTables(only?: string): Promise<void> {
  // These two have benchmarks of their own.
  for (const type of GAME_TYPES.filter(
    (each) => !['chess', 'words'].includes(each) && each === (only ?? each),
  )) {
    const [levels, bot] = [levelsOf(games[type]), await loadBot(type)];
    const table: Record<string, Record<string, string>> = {};
    for (const [rank, level] of levels.entries()) {
      for (const other of levels.slice(0, rank)) {
        const { won, drawn, lost } = series(games[type], bot, [level, other], GAMES, seededRandom(1));
        (table[level] ??= {})[other] = `${won}–${drawn}–${lost}`;
      }
    }
    console.log(type);
    console.table(table);
  }
}
