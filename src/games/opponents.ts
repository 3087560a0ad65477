// The computer plays as one of eight characters. Each game's facts say which of them play it, and at which level.
import { OPPONENTS } from './game';
import type { Facts, Level, Opponent, Seat } from './game';

export interface Rung {
  id: Opponent;
  /** The level decides what a win is worth. */
  level: Level;
  estimatedRating?: number;
}

export const ladderOf = ({ ladder, ratings }: Facts): Rung[] =>
  OPPONENTS.flatMap((id) => (ladder[id] ? [{ id, level: ladder[id], estimatedRating: ratings?.[id] }] : []));

/** A client that asks for a level gets its strongest opponent, unless the game names another. The game must offer that level. */
export const opponentAt = (game: Facts, level: Level): Opponent =>
  (level === 'hard' ? game.usualHard : undefined) ??
  ladderOf(game).findLast((rung) => rung.level === level)!.id;

/** This counts a player's wins against each opponent in one game. */
export type LadderWins = Partial<Record<Opponent, number>>;

/** Returns the opponent above the strongest that has been beaten, or the top one if there is none above. */
export function nextOpponent(game: Facts, wins: LadderWins): Rung {
  const ladder = ladderOf(game);
  return ladder[ladder.findLastIndex(({ id }) => wins[id]) + 1] ?? ladder.at(-1)!;
}

/** Returns the opponent one step above this one, if there is any. */
export const opponentAbove = (game: Facts, opponent: Opponent): Rung | undefined =>
  ladderOf(game).find(({ id }) => OPPONENTS.indexOf(id) > OPPONENTS.indexOf(opponent));

/** The perfect level can be beaten only from some seats, and in some games from none. */
export const canBeBeaten = (game: Facts, { level }: Rung, seat: Seat): boolean =>
  level !== 'perfect' || game.winnableFrom!.includes(seat);
