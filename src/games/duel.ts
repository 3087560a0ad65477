// This file plays bots against each other, for tests and benchmarks.
import type { Bot } from './bot';
import { CHANCE, seenBy } from './game';
import type { Game, Level, Options, Random, Seat } from './game';
import { winnerOf } from './places';
import { pick } from './random';

/** Deals a start as the server would, with options picked at random. */
export function startOf(game: Game, bot: Bot, random: Random): unknown {
  const options: Options = {};
  for (const [name, values] of Object.entries(game.options ?? {})) options[name] = pick(values, random);
  return bot.deal?.(options, random) ?? game.start(random, undefined, options);
}

export interface Duel {
  start: unknown;
  moves: unknown[];
  places: readonly number[];
  winner: Seat | null;
}

/**
 * Plays one game, with a level for each seat. A bot runs out of time after checking it `timeChecks` times in
 * a move. Unlike a clock, that gives the same game every time.
 */
export function duel(
  game: Game,
  bot: Bot,
  levels: readonly Level[],
  random: Random,
  timeChecks = Infinity,
): Duel {
  const start = startOf(game, bot, random);
  const positions: unknown[] = [start];
  const moves: unknown[] = [];
  function moveOf(seat: Seat): unknown {
    const past = positions.map((each) => seenBy(game, each, seat));
    let asked = 0;
    return bot.choose(past.pop(), {
      level: levels[seat]!,
      past,
      random,
      outOfTime: () => ++asked > timeChecks,
    });
  }
  for (;;) {
    const position = positions.at(-1);
    const outcome = game.outcome(position);
    if (outcome) return { start, moves, places: outcome.places, winner: winnerOf(outcome) };
    const mover = game.turn(position);
    const move = mover === CHANCE ? game.chanceMove!(position, random) : moveOf(mover);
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

/** The first level takes each seat in turn, and the other level has the rest. The counts compare it with the next seat. */
export function series(
  game: Game,
  bot: Bot,
  [one, other]: readonly [Level, Level],
  count: number,
  random: Random,
  timeChecks?: number,
): Series {
  const tally: Series = { won: 0, drawn: 0, lost: 0, duels: [] };
  for (let round = 0; round < count; round++) {
    const seat = round % game.colors.length;
    const levels = game.colors.map((_, at) => (at === seat ? one : other));
    const played = duel(game, bot, levels, random, timeChecks);
    const lead = played.places[(seat + 1) % levels.length]! - played.places[seat]!;
    tally[lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost']++;
    tally.duels.push(played);
  }
  return tally;
}
