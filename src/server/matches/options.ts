import { games } from '../../games';
import type { GameType } from '../../games';
import { canTakeDays, isForTwo } from '../../games/game';
import type { Facts, Options } from '../../games/game';
import { settleOptions } from '../../games/options';
import type { Sql } from '../storage/database';
import { Refusal } from '../platform/errors';
import { userById } from '../people';

/** Explains why a value that the game does offer was refused. */
function sayMismatch(game: Facts, wanted: Record<string, unknown>): string | undefined {
  for (const [name, { by, to }] of Object.entries(game.narrowedOptions ?? {})) {
    const asked = wanted[by] ?? game.options![by]![0];
    const [key, values] = Object.entries(to).find(([each]) => each === asked) ?? [];
    if (values && !values.some((value) => value === (wanted[name] ?? value)))
      return `When ${by} is ${key}, ${name} must be one of ${values.join(', ')}.`;
  }
  return undefined;
}

/** Checks a request's options, and fills in the defaults. A game's `language` is the player's own unless they name another. */
export async function optionsFor(
  sql: Sql,
  userId: string,
  {
    gameType,
    options: named,
    seats,
  }: { gameType: GameType; options?: Record<string, unknown>; seats?: number },
): Promise<Options | undefined> {
  const game = games[gameType];
  const wanted: Record<string, unknown> = { ...named, seats: seats ?? named?.seats };
  const needsLanguage = game.options?.language && !wanted.language;
  const options = settleOptions(
    game,
    wanted,
    needsLanguage ? (await userById(sql, userId)).language : undefined,
  );
  if (options === null) throw new Refusal('invalid_payload', undefined, sayMismatch(game, wanted));
  return options;
}

export function refuseUnlessForTwo({ gameType, options }: { gameType: GameType; options?: Options }): void {
  if (!isForTwo(games[gameType], options)) throw new Refusal('invalid_payload');
}

/** Only a game for two has a clock or is played over days, and it cannot have both. */
export function refuseUnlessPaceFits(request: {
  gameType: GameType;
  options?: Options;
  clock?: unknown;
  daysPerMove?: number;
}): void {
  const { gameType, options, clock, daysPerMove } = request;
  if (clock) refuseUnlessForTwo(request);
  if (daysPerMove && (clock || !canTakeDays(games[gameType], options))) throw new Refusal('invalid_payload');
}
