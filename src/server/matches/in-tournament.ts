// A tournament may call its players by other names, and may be private. This is all that a match knows of it.
import type { Runner, Sql } from '../storage/database';
import { statement } from '../storage/statement';
import { entryNameOf, languageOfBlocker, neutralNameIn, roleIn } from '../people';
import type { Match, Player } from './match';

const readEntry = statement((sql, { id, userId }: { id: string; userId: string }) =>
  sql
    .selectFrom('tournament_players')
    .select(['alias', 'namesake', 'is_expelled'])
    .where('tournament_id', '=', id)
    .where('player_id', '=', userId),
);

/** Takes two players under their usual names, and returns them as the tournament with this id calls them. */
export async function namedAsEntered(
  runner: Runner,
  id: string,
  [first, second]: Match['players'],
): Promise<Player[]> {
  async function named(player: Player, opponent: Player): Promise<Player> {
    const [entry] = await runner.run(readEntry, { id, userId: player.id });
    const name = entry ? entryNameOf(player.name, entry) : player.name;
    const language = name && (await languageOfBlocker(runner, opponent.id, player.id));
    if (!language) return { ...player, name };
    return { ...player, name, knownAs: { [opponent.id]: neutralNameIn(language), ...player.knownAs } };
  }
  return [await named(first!, second!), await named(second!, first!)];
}

/**
 * Returns the title of the match's tournament, or null if it has none or this reader may not know of it.
 * A private tournament's code opens its roster and lets anyone join, so it is kept for its host and its players.
 * A group's is kept for the group's members.
 */
export async function tournamentKnownTo(
  sql: Sql,
  { terms }: Match,
  readerId: string | null,
): Promise<{ title: string } | null> {
  if (!terms.tournament) return null;
  const row = await sql
    .selectFrom('tournaments')
    .leftJoin('tournament_players', (join) =>
      join.onRef('tournament_id', '=', 'id').on('player_id', '=', readerId ?? ''),
    )
    .select(['name', 'is_listed', 'is_hidden', 'host_id', 'player_id', 'group_id'])
    .where('id', '=', terms.tournament.id)
    .executeTakeFirst();
  if (!row) return null;
  const isPublic = row.is_listed === 1 && row.is_hidden === 0;
  const isKnown = row.group_id
    ? await roleIn(sql, row.group_id, readerId ?? '')
    : isPublic || row.host_id === readerId || row.player_id !== null;
  if (!isKnown) return null;
  return { title: row.is_hidden ? '' : row.name };
}
