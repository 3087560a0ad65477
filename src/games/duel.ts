// Bots against each other, for tests and benchmarks.
import type { Bot } from './bot';
import { LANGUAGES, seenBy } from './game';
import type { Game, Level, Random, Seat } from './game';
import { pick } from './random';

/** As the server would deal it, in either language. */
export const startOf = (game: Game, bot: Bot, random: Random): unknown =>
  bot.deal?.({ language: pick(LANGUAGES, random) }, random) ?? game.start(random);

export interface Duel {
  start: unknown;
  moves: unknown[];
  winner: Seat | null;
}

/** `patience` is how often in a move a bot may ask for more time. Unlike a clock, it gives the same game every time. */
export function duel(
  game: Game,
  bot: Bot,
  levels: readonly [Level, Level],
  random: Random,
  patience = Infinity,
): Duel {
  const start = startOf(game, bot, random);
  const [positions, moves]: [unknown[], unknown[]] = [[start], []];
  for (;;) {
    const position = positions.at(-1);
    const outcome = game.outcome(position);
    if (outcome) return { start, moves, winner: outcome.winner };
    const seat = game.turn(position);
    const past = positions.map((each) => seenBy(game, each, seat));
    let asked = 0;
    const move = bot.choose(past.pop(), {
      level: levels[seat],
      past,
      random,
      outOfTime: () => ++asked > patience,
    });
    moves.push(move);
    positions.push(game.play(position, move));
  }
}

export interface Series {
  won: number;
  drawn: number;
  lost: number;
  duels: Duel[];
}

/** The two levels take turns to move first. The counts are the first one's. */
export function series(
  game: Game,
  bot: Bot,
  [one, other]: readonly [Level, Level],
  count: number,
  random: Random,
  patience?: number,
): Series {
  const tally: Series = { won: 0, drawn: 0, lost: 0, duels: [] };
  for (let round = 0; round < count; round++) {
    const played = duel(game, bot, round % 2 === 0 ? [one, other] : [other, one], random, patience);
    tally[played.winner === null ? 'drawn' : played.winner === round % 2 ? 'won' : 'lost']++;
    tally.duels.push(played);
  }
  return tally;
}
