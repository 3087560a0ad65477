import { namesTaughtBy } from '../people';
import type { Sql } from '../storage/database';
import type { Match } from './match';

/** Gives this viewer's own pupils their whole names. For anyone else it returns the same object. */
export async function withWholeNames<Shown extends Match>(
  sql: Sql,
  match: Shown,
  viewerId: string | null,
): Promise<Shown> {
  const pupilIds = match.players.flatMap((player) => (player?.classId ? [player.id] : []));
  const names = await namesTaughtBy(sql, viewerId, pupilIds);
  if (names.size === 0) return match;
  const players = match.players.map(
    (player) => player && { ...player, name: names.get(player.id) ?? player.name },
  );
  return { ...match, players };
}
