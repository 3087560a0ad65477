// These queries read summaries of tournaments, without their players and games.
import { sql as raw } from 'kysely';
import { DAY } from '../../../protocol/constants';
import type { CallReply, TournamentPlace, TournamentSummary } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { chosenNameOf, classOfPupil, entryNameOf, userById } from '../../people';
import { fromRow } from './rows';
import type { Row } from './rows';
import { summaryOf } from './view';

const LONGEST_LIST = 30;
const LATEST_PLACES = 12;
const STAYS_LISTED = DAY;

const ORDER = { running: 0, paused: 0, waiting: 1, finished: 2 };

/** Running tournaments come first, then upcoming ones, then the most recently finished. */
function inOrder(rows: Row[]): TournamentSummary[] {
  const key = (row: Row): number =>
    row.status === 'finished' ? -row.ends_at : (row.starts_at ?? row.created_at);
  return [...new Map(rows.map((row) => [row.id, row])).values()]
    .sort((a, b) => ORDER[a.status] - ORDER[b.status] || key(a) - key(b))
    .slice(0, LONGEST_LIST)
    .map((row) => summaryOf(fromRow(row), row.player_count));
}

const enteredBy = (sql: Sql, userId: string) =>
  sql
    .selectFrom('tournament_players')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .selectAll('tournaments')
    .where('player_id', '=', userId)
    .orderBy('joined_at', 'desc');

/** Returns a test of whether a tournament still exists for this user, who may have left its group. */
async function existingFor(sql: Sql, userId: string): Promise<(row: Row) => boolean> {
  const rows = await sql
    .selectFrom('group_members')
    .select('group_id')
    .where('user_id', '=', userId)
    .where('role', '!=', 'waiting')
    .execute();
  return ({ group_id }) => group_id === null || rows.some((row) => row.group_id === group_id);
}

/** Lists a group's latest tournaments, apart from those that ended before anyone played. */
export async function tournamentsOfGroup(sql: Sql, groupId: string): Promise<TournamentSummary[]> {
  const rows = await sql
    .selectFrom('tournaments')
    .selectAll()
    .where('group_id', '=', groupId)
    .where((row) => row.or([row('status', '!=', 'finished'), row('round', '>', 0)]))
    .orderBy('created_at', 'desc')
    .limit(LONGEST_LIST)
    .execute();
  return inOrder(rows);
}

/** Reads a tournament without its entrants and games. */
export async function readTournamentHeader(sql: Sql, id: string): Promise<ReturnType<typeof fromRow> | null> {
  const row = await sql.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? fromRow(row) : null;
}

export async function listsFor(
  sql: Sql,
  userId: string | undefined,
  now: number,
): Promise<CallReply<'GET /tournaments'>> {
  const listed = await sql
    .selectFrom('tournaments')
    .selectAll()
    .where('is_listed', '=', raw.lit(1))
    .where('is_hidden', '=', 0)
    .where('ends_at', '>', now - STAYS_LISTED)
    .where((row) => row.or([row('status', '!=', 'finished'), row('round', '>', 0)]))
    .orderBy('player_count', 'desc')
    .limit(LONGEST_LIST)
    .execute();
  if (!userId) return { yours: [], listed: inOrder(listed) };
  const hosted = sql.selectFrom('tournaments').selectAll().where('host_id', '=', userId);
  const entered = enteredBy(sql, userId).where((row) =>
    row.or([row('place', 'is not', null), row('tournament_players.status', 'not in', ['left', 'removed'])]),
  );
  const yours = [
    ...(await hosted.orderBy('ends_at', 'desc').limit(LONGEST_LIST).execute()),
    ...(await entered.limit(LONGEST_LIST).execute()),
  ];
  const classId = await classOfPupil(sql, userId);
  return {
    yours: inOrder(yours.filter(await existingFor(sql, userId))),
    // Only their class's tournaments are open to a pupil.
    listed: classId ? await tournamentsOfGroup(sql, classId) : inOrder(listed),
  };
}

/**
 * Lists a player's latest final places. A private tournament's code and name, which may be a school's, are
 * shown only to that player.
 */
export async function tournamentPlacesOf(
  sql: Sql,
  userId: string,
  isOwn: boolean,
): Promise<TournamentPlace[]> {
  const rows = await enteredBy(sql, userId)
    .select('place')
    .where('place', 'is not', null)
    .limit(LATEST_PLACES)
    .execute();
  const exists = isOwn && (await existingFor(sql, userId));
  return rows.map((row) => {
    const { id, name, isListed, plan, endsAt } = fromRow(row);
    return {
      ...((exists && exists(row)) || isListed ? { id, name } : { id: null, name: null }),
      gameType: plan.gameType,
      rank: row.place!,
      playerCount: row.player_count,
      finishedAt: isoTime(endsAt),
    };
  });
}

export async function exportOf(sql: Sql, userId: string): Promise<Record<string, object[]>> {
  const usualName = chosenNameOf(await userById(sql, userId));
  const entered = await enteredBy(sql, userId).select(['alias', 'namesake', 'place']).execute();
  const hosted = await sql.selectFrom('tournaments').selectAll().where('host_id', '=', userId).execute();
  const brief = (row: Row): TournamentSummary => summaryOf(fromRow(row), row.player_count);
  return {
    tournamentsEntered: entered.map((row) => ({
      ...brief(row),
      enteredAs: entryNameOf(usualName, { ...row, is_expelled: 0 }),
      place: row.place,
    })),
    // A suspension hides a title from others, but its host still gets it in their export.
    tournamentsHosted: hosted.map((row) => brief({ ...row, is_hidden: 0 })),
  };
}
