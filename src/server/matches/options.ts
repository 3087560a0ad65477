import { games } from '../../games';
import type { GameType } from '../../games';
import type { Options } from '../../games/game';
import type { Sql } from '../platform/db/database';
import { userById } from '../users/users';

/** None in a game that has none, whatever was sent. The language is the player's own unless they name another. */
export async function optionsFor(
  sql: Sql,
  userId: string,
  { gameType, options }: { gameType: GameType; options?: Partial<Options> },
): Promise<Options | undefined> {
  if (!games[gameType].hasOptions) return undefined;
  return { language: options?.language ?? (await userById(sql, userId)).language };
}
