// `backgammon-strength[=GAMES]`: what the expert's plays of عادة lose, by gnubg's 2-ply analysis of their `.mat` files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeMat } from '../src/games/backgammon/mat';
import { seededRandom } from '../src/games/random';
import { temporaryFolder } from '../src/server/testing/process';
import { SEED, botPlayer, playGame } from './backgammon/games';
import { runGnubg } from './backgammon/gnubg';
import { loadBot } from './bots';
import { round } from './statistics';

const BATCH = 20;
/** The plies and the move filters are gnubg's defaults. Only White, the expert, is analysed. */
const ANALYSIS = ['set analysis luck off', 'set analysis cube off', 'set analysis player 1 analyse off'];

interface Errors {
  choices: number;
  lost: number;
}

function analyse(files: readonly string[]): Errors[] {
  const commands = files.flatMap((file) => [
    `import mat ${file}`,
    'set cube use off',
    'analyse match',
    'show statistics match',
  ]);
  const printed = runGnubg([...ANALYSIS, 'set analysis chequerplay evaluation cubeful off', ...commands]);
  const games = [...printed.matchAll(/Unforced moves +(\d+)[^]*?Error total EMG \(Points\) +([-+\d.]+)/g)];
  if (games.length !== files.length) throw new Error(`gnubg did not analyse every game:\n${printed}`);
  return games.map(([, choices, lost]) => ({ choices: Number(choices), lost: -Number(lost) }));
}

function summaryOf(games: readonly Errors[]): string {
  const choices = games.reduce((sum, game) => sum + game.choices, 0);
  const rate = games.reduce((sum, game) => sum + game.lost, 0) / choices;
  const spread = Math.hypot(...games.map((game) => game.lost - rate * game.choices)) / choices;
  return `${games.length} games, ${choices} choices: ${round(1000 * rate, 2)} ± ${round(1960 * spread, 2)} thousandths a move`;
}

export default async function backgammonStrength(games = '200'): Promise<void> {
  const [bot, random, folder] = [await loadBot('backgammon'), seededRandom(SEED), temporaryFolder()];
  const players = [botPlayer(bot, 'owl', random), botPlayer(bot, 'falcon', random)] as const;
  const analysed: Errors[] = [];
  while (analysed.length < Number(games)) {
    const files = Array.from({ length: Math.min(BATCH, Number(games) - analysed.length) }, (_, at) => {
      const { positions, moves } = playGame('standard', players, random);
      const file = join(folder, `${at}.mat`);
      writeFileSync(file, writeMat({ start: positions[0]!, moves, names: ['Owl', 'Falcon'] }));
      return file;
    });
    analysed.push(...analyse(files));
    console.log(summaryOf(analysed));
  }
}
