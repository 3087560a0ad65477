// How well the share of hard only moves tells a player who asks the solver from one who does not, over ten games.
import { HORIZON } from '../src/games/advice';
import type { Bot } from '../src/games/bot';
import { connect4 } from '../src/games/connect4/rules';
import type { Opponent, Random, Seat } from '../src/games/game';
import { pick, seededRandom } from '../src/games/random';
import { sampleOf } from '../src/server/moderation/hard-moves';
import type { ReviewedGame } from '../src/server/moderation/hard-moves';
import { judgeMove } from '../src/server/learning/reviews/exact';
import { loadBot } from './bots';
import { percentile, round } from './statistics';

const GAMES = 10;
/** Each move is made by one of these opponents, by lot. The oryx and the falcon are left out, since they ask the solver. */
const PLAYERS: Record<string, Opponent[]> = {
  cat: ['cat'],
  fennec: ['fennec'],
  camel: ['camel'],
  'half owl, half fennec': ['owl', 'fennec'],
  'half owl, half camel': ['owl', 'camel'],
  owl: ['owl'],
};
const HONEST = ['cat', 'fennec', 'camel'];

function playGame(bot: Bot, mix: Opponent[], seat: Seat, random: Random): ReviewedGame {
  const effort = { random, outOfTime: () => false };
  const rival = pick<Opponent>(['fennec', 'camel'], random);
  const [movers, review]: [Seat[], ReviewedGame['review'][number][]] = [[], []];
  for (let board = connect4.start(random); !connect4.outcome(board);) {
    const isOwn = connect4.turn(board) === seat;
    const move = bot.choose(board, { ...effort, opponent: isOwn ? pick(mix, random) : rival, past: [] });
    if (isOwn)
      review.push({ ply: movers.length, ...judgeMove(move, bot.solveMoves!(board, HORIZON, effort)!) });
    movers.push(connect4.turn(board));
    board = connect4.play(board, move as number);
  }
  return { userId: '', seat, movers, review };
}

export default async function evidence(count = '30'): Promise<void> {
  const [bot, random] = [await loadBot('connect4'), seededRandom(1)];
  const samples = Object.entries(PLAYERS).map(([name, mix]) => {
    const players = Array.from({ length: Number(count) }, () =>
      sampleOf(Array.from({ length: GAMES }, (_, game) => playGame(bot, mix, (game % 2) as Seat, random))),
    );
    return { name, players, shares: players.map(({ found, hard }) => (hard ? (100 * found) / hard : 0)) };
  });
  const honest = samples.flatMap(({ name, shares }) => (HONEST.includes(name) ? shares : []));
  const line = percentile(honest, 0.95);
  console.log(`95% of the players who never ask the solver are at or under ${round(line)}%`);
  console.table(
    samples.map(({ name, players, shares }) => ({
      name,
      'hard positions': percentile(
        players.map(({ hard }) => hard),
        0.5,
      ),
      'least %': round(Math.min(...shares)),
      'median %': round(percentile(shares, 0.5)),
      'most %': round(Math.max(...shares)),
      'over that line': shares.filter((share) => share > line).length,
    })),
  );
}
