// `ladders[=GAME[,OPPONENT…]]`: each opponent, or each one named, against the one below it.
import { GAME_TYPES, games } from '../src/games';
import type { Bot } from '../src/games/bot';
import { LADDER_TRIAL, scoreOf, series, stepsOf } from '../src/games/duel';
import type { Umpiring } from '../src/games/duel';
import { seededRandom } from '../src/games/random';
import { loadBot } from './bots';

/** A slow pair prints its tally after this many games, and again after as many more. */
const BATCH = 20;
const QUIET_MS = 10_000;
/** The owl is the only chess opponent that the clock stops. It checks the time every 1,024 nodes. */
const OWL_TIME_CHECKS = 300;
/** The owl is given a game of chess once it leads by this many hundredths of a pawn. */
const WINNING_LEAD = 400;

const chessUmpiring = (bot: Bot): Umpiring => ({
  timeChecks: OWL_TIME_CHECKS,
  hasWon: (position, mover) => mover === 'owl' && bot.estimate!(position, true).lead >= WINNING_LEAD,
});

export default async function ladders(setting = ''): Promise<void> {
  const [only, ...named] = setting.split(',');
  for (const type of GAME_TYPES.filter((each) => !only || each === only)) {
    for (const pair of stepsOf(games[type]).filter(([upper]) => !named.length || named.includes(upper))) {
      // A bot keeps tables from game to game, so each pair has a new one.
      const [bot, random] = [await loadBot(type), seededRandom(LADDER_TRIAL.seed)];
      const umpiring = type === 'chess' ? chessUmpiring(bot) : {};
      const tally = { won: 0, drawn: 0, lost: 0 };
      let printedAt = performance.now();
      for (let played = BATCH; played <= LADDER_TRIAL.games; played += BATCH) {
        const batch = series(games[type], bot, pair, BATCH, random, umpiring);
        for (const result of ['won', 'drawn', 'lost'] as const) tally[result] += batch[result];
        if (played < LADDER_TRIAL.games && performance.now() - printedAt < QUIET_MS) continue;
        printedAt = performance.now();
        const score = `${Object.values(tally).join('–')}, ${scoreOf(tally).toFixed(1)}%`;
        console.log(`${type}: ${pair.join(' against ')}, ${played} games: ${score}`);
      }
    }
  }
}
