import type { ReadFile } from './bot';
import type { Random } from './game';

/**
 * A browser is never sent a game's secrets, so it makes them up when it carries a game on offline. This function returns
 * a whole position that agrees with everything that a seat has `seen`, of which the last is the position as it stands.
 * A game with a `view` exports one by default from its `fill-in.ts`.
 */
export type FillIn<Position = unknown> = (
  seen: readonly Position[],
  random: Random,
  read: ReadFile,
) => Position;
