// This file plays bots against each other, for tests and benchmarks.
import type { Bot } from './bot';
import { CHANCE, firstSeats, seenBy, tableSizeOf } from './game';
import type { Facts, Game, Opponent, Options, Random, Seat } from './game';
import { ladderOf } from './opponents';
import { placesFor, winnerOf } from './places';
import { pick } from './random';

/** Deals a start as the server would, with options picked at random. It is always that of a single game. */
export function startOf(game: Game, bot: Bot, random: Random, seats = tableSizeOf(game)): unknown {
  const options: Options = { seats };
  for (const [name, values] of Object.entries(game.options ?? {}))
    options[name] = name === 'matchTo' ? 1 : pick(values, random);
  return bot.deal?.(options, random) ?? game.start(random, undefined, options);
}

export interface Duel {
  start: unknown;
  moves: unknown[];
  places: readonly number[];
  winner: Seat | null;
}

export interface Umpiring {
  /**
   * A bot runs out of time after checking it this many times in a move. Unlike a clock, that gives the same
   * game every time.
   */
  timeChecks?: number;
  /** Returns true to give a game of two to the side to move, without playing it out. */
  hasWon?: (position: unknown, mover: Opponent) => boolean;
}

/** Plays one game, with an opponent in each seat. */
export function duel(
  game: Game,
  bot: Bot,
  opponents: readonly Opponent[],
  random: Random,
  { timeChecks = Infinity, hasWon }: Umpiring = {},
): Duel {
  const start = startOf(game, bot, random, opponents.length);
  const positions: unknown[] = [start];
  const moves: unknown[] = [];
  function moveOf(seat: Seat): unknown {
    const past = positions.slice(game.viewKeepsPast ? -1 : 0).map((each) => seenBy(game, each, seat));
    let asked = 0;
    return bot.choose(past.pop(), {
      opponent: opponents[seat]!,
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
    if (mover !== CHANCE && hasWon?.(position, opponents[mover]!))
      return { start, moves, places: placesFor(mover), winner: mover };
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

/** The first opponent takes each seat in turn, and the other has the rest. The counts compare it with the next seat. */
export function series(
  game: Game,
  bot: Bot,
  [one, other]: readonly [Opponent, Opponent],
  count: number,
  random: Random,
  umpiring?: Umpiring,
): Series {
  const tally: Series = { won: 0, drawn: 0, lost: 0, duels: [] };
  for (let round = 0; round < count; round++) {
    const seat = round % tableSizeOf(game);
    const seated = firstSeats(tableSizeOf(game)).map((at) => (at === seat ? one : other));
    const played = duel(game, bot, seated, random, umpiring);
    const lead = played.places[(seat + 1) % seated.length]! - played.places[seat]!;
    tally[lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost']++;
    tally.duels.push(played);
  }
  return tally;
}

/** A score is the percentage of games won, with a draw as half a win. */
export const scoreOf = ({ won, drawn, lost }: Omit<Series, 'duels'>): number =>
  (100 * (won + drawn / 2)) / (won + drawn + lost);

/** Pairs each opponent of a game's ladder with the one below it. */
export const stepsOf = (game: Facts): [upper: Opponent, lower: Opponent][] =>
  ladderOf(game).flatMap(({ id }, rung, ladder) => (rung > 0 ? [[id, ladder[rung - 1]!.id]] : []));

/** Each step of a ladder is measured with these games. A ladder must be tuned on other seeds. */
export const LADDER_TRIAL = { games: 400, seed: 2027 };
