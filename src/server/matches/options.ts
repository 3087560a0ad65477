import { games } from '../../games';
import type { GameType } from '../../games';
import { canTakeDays, isForTwo } from '../../games/game';
import type { Options } from '../../games/game';
import { settleOptions } from '../../games/options';
import type { Sql } from '../storage/database';
import { Refusal } from '../platform/errors';
import { userById } from '../people';

/** Checks a request's options, and fills in the defaults. A game's `language` is the player's own unless they name another. */
export async function optionsFor(
  sql: Sql,
  userId: string,
  { gameType, options: wanted }: { gameType: GameType; options?: Record<string, unknown> },
): Promise<Options | undefined> {
  const game = games[gameType];
  const needsLanguage = game.options?.language && !wanted?.language;
  const options = settleOptions(
    game,
    wanted,
    needsLanguage ? (await userById(sql, userId)).language : undefined,
  );
  if (options === null) throw new Refusal('invalid_payload');
  return options;
}

export function refuseUnlessForTwo(gameType: GameType): void {
  if (!isForTwo(games[gameType])) throw new Refusal('invalid_payload');
}

/** A game over days has no clock, and not every game can be played that way. */
export function refuseUnlessPaceFits(request: {
  gameType: GameType;
  clock?: unknown;
  daysPerMove?: number;
}): void {
  if (request.daysPerMove && (request.clock || !canTakeDays(games[request.gameType])))
    throw new Refusal('invalid_payload');
}
