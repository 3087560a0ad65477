import type { Bot } from '../../src/games/bot';
import type { BackgammonMove, BackgammonPosition, Variant } from '../../src/games/backgammon/position';
import { backgammon } from '../../src/games/backgammon/rules';
import { CHANCE } from '../../src/games/game';
import type { Opponent, Random } from '../../src/games/game';
import { pick } from '../../src/games/random';

/** The ladder was tuned on other seeds, and training has a generator of its own. */
export const SEED = 20_270_025;

export type Player = (position: BackgammonPosition) => BackgammonMove;

export interface PlayedGame {
  positions: BackgammonPosition[];
  moves: BackgammonMove[];
}

export const botPlayer =
  (bot: Bot, opponent: Opponent, random: Random): Player =>
  (position) =>
    bot.choose(position, { opponent, past: [], random, outOfTime: () => false }) as BackgammonMove;

export const randomPlayer =
  (random: Random): Player =>
  (position) =>
    pick(backgammon.legalMoves(position), random);

/** Plays a single game. The seats are even, since the opening roll decides who starts. */
export function playGame(
  variant: Variant,
  [white, black]: readonly [Player, Player],
  dice: Random,
): PlayedGame {
  let position = backgammon.start(dice, 0, { variant });
  const game: PlayedGame = { positions: [position], moves: [] };
  while (!backgammon.outcome(position)) {
    const mover = backgammon.turn(position);
    const move =
      mover === CHANCE
        ? backgammon.chanceMove!(position, dice)
        : (backgammon.forcedMove!(position) ?? (mover === 0 ? white : black)(position));
    position = backgammon.play(position, move);
    game.positions.push(position);
    game.moves.push(move);
  }
  return game;
}
