import type { GameType } from '../../games';
import { openGamesIn } from '../people';
import type { Core } from '../platform/core';
import { Refusal } from '../platform/errors';
import type { Sql } from '../storage/database';
import type { Match } from './match';

async function isOpenTo(sql: Sql, pupilId: string, gameType: GameType): Promise<boolean> {
  const ownClass = await sql
    .selectFrom('users')
    .innerJoin('groups', 'groups.id', 'users.class_id')
    .select('open_games')
    .where('users.id', '=', pupilId)
    .executeTakeFirst();
  return openGamesIn(ownClass?.open_games ?? null)?.includes(gameType) ?? true;
}

/**
 * Refuses a new match of a game that the site does not offer, or that a pupil's class has closed. A tournament that
 * has begun goes on to its end, as a match does.
 */
export async function refuseClosedGame(
  { settings }: Core,
  sql: Sql,
  { gameType, source, players }: Match,
): Promise<void> {
  if (source === 'tournament') return;
  if (!settings.site.games.includes(gameType)) throw new Refusal('game_closed');
  for (const player of players)
    if (player?.classId && !(await isOpenTo(sql, player.id, gameType))) throw new Refusal('game_closed');
}
