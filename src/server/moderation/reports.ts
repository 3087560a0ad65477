import { sql as raw } from 'kysely';
import type { GameType } from '../../games';
import { SOLVED_GAMES } from '../../games/catalog';
import { HOUR } from '../../protocol/constants';
import type { CallParsed, CallReply, Report } from '../../protocol/http';
import type { Matches } from '../matches';
import { hasSeat } from '../matches';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import type { Sql } from '../storage/database';
import { HttpError } from '../platform/errors';
import type { Limit } from '../platform/throttle';
import { readTournamentHeader, tournamentExistsFor } from '../seating';
import { holdUser, isAnyApart, lockUsers } from '../people';
import { accountsById, peopleById } from './people';

const PER_PLAYER: Limit = { name: 'report', max: 10, windowMs: HOUR };
/** Reports are limited by address too, because guests cost nothing to create. */
const PER_ADDRESS: Limit = { name: 'report-address', max: 100, windowMs: HOUR };
const QUEUE_LENGTH = 50;
const SHOWN_IN_QUEUE = 10;

/** Returns the name that a player typed for a tournament, or null. */
async function aliasIn(sql: Sql, tournamentId: string, userId: string): Promise<string | null> {
  const entry = await sql
    .selectFrom('tournament_players')
    .select('alias')
    .where('tournament_id', '=', tournamentId)
    .where('player_id', '=', userId)
    .executeTakeFirst();
  return entry?.alias ?? null;
}

/** Filing the same report again while it is open adds nothing. */
export async function fileReport(
  { db, throttle, now }: Core,
  { store }: Matches,
  { reporterId, address }: { reporterId: string; address: string },
  { userId, tournamentId, roomId, reason, text = '' }: CallParsed<'POST /reports'>['body'],
): Promise<void> {
  await throttle.take([PER_PLAYER, reporterId], [PER_ADDRESS, address]);
  const tournament = tournamentId && (await readTournamentHeader(db.read, tournamentId.replace(/\W/g, '')));
  if (tournament === null || (tournament && !(await tournamentExistsFor(db.read, tournament, reporterId))))
    throw new HttpError('TOURNAMENT_NOT_FOUND');
  const subjectId = userId ?? (tournament ? tournament.hostId : undefined);
  if (!subjectId || subjectId === reporterId)
    throw new HttpError('VALIDATION_FAILED', [{ field: 'userId', key: 'validation.invalid' }]);
  // Someone may report a former classmate for a game that they shared. To anyone else, a pupil is nobody.
  const isApart = await isAnyApart(db, reporterId, [subjectId]);
  if (isApart && !roomId) throw new HttpError('PLAYER_NOT_FOUND');
  const match = roomId && (await store.read(roomId));
  const isTheirs = match && hasSeat(match, subjectId) && (!isApart || hasSeat(match, reporterId));
  if (roomId && !isTheirs) throw new HttpError('ROOM_NOT_FOUND');

  const title = tournament && !userId ? tournament.name : '';
  const seenIn = userId && (tournament ? tournament.id : match ? match.terms.tournament?.id : undefined);
  const alias = seenIn ? await aliasIn(db.read, seenIn, subjectId) : null;
  const report = {
    reporter_id: reporterId,
    subject_id: subjectId,
    reason,
    room_id: match ? match.id : null,
    tournament_id: tournament && !userId ? tournament.id : null,
    alias_in: alias === null ? null : seenIn!,
    text,
  };
  await db.transaction(async (tx) => {
    lockUsers(tx, reporterId, subjectId);
    await holdUser(tx, reporterId);
    const [subject] = await accountsById(tx.sql, [subjectId]);
    if (!subject) throw new HttpError('PLAYER_NOT_FOUND');
    const same = tx.sql
      .selectFrom('reports')
      .select('id')
      .where((row) => row.and({ ...report, closed_at: null }));
    if (await same.executeTakeFirst()) return;
    await tx.sql
      .insertInto('reports')
      .values({ ...report, name: title || alias || subject.fullName, created_at: now() })
      .execute();
  });
}

/** Lists the reports about a user, newest first. */
export async function reportsAbout(
  sql: Sql,
  userId: string,
  limit: number,
  onlyOpen = false,
): Promise<Report[]> {
  const rows = await sql
    .selectFrom('reports')
    .leftJoin('tournaments', 'tournaments.id', 'tournament_id')
    .selectAll('reports')
    .select('tournaments.name as title')
    .where('subject_id', '=', userId)
    .$if(onlyOpen, (all) => all.where('closed_at', 'is', null))
    .orderBy('reports.id', 'desc')
    .limit(limit)
    .execute();
  const person = await peopleById(
    sql,
    rows.map((row) => row.reporter_id),
  );
  return rows.map((row) => ({
    id: row.id,
    reporter: person(row.reporter_id),
    name: row.name,
    reason: row.reason,
    roomId: row.room_id,
    tournament:
      row.tournament_id === null || row.title === null ? null : { id: row.tournament_id, name: row.title },
    text: row.text,
    createdAt: isoTime(row.created_at),
    isOpen: row.closed_at === null,
  }));
}

/** Lists the names that open reports complain of. A name may be one used only in a tournament. */
export const reportedNamesOf = (
  sql: Sql,
  userId: string,
): Promise<{ name: string; aliasIn: string | null }[]> =>
  sql
    .selectFrom('reports')
    .select(['name', 'alias_in as aliasIn'])
    .distinct()
    .where((row) => row.and({ subject_id: userId, reason: 'name', tournament_id: null, closed_at: null }))
    .execute();

/**
 * Returns the solved game that this user was last reported in. An open report of cheating comes before any
 * other.
 */
export async function reportedGameOf(sql: Sql, userId: string): Promise<GameType | undefined> {
  const row = await sql
    .selectFrom('reports')
    .innerJoin('matches', 'matches.id', 'room_id')
    .select('game_type')
    .where('subject_id', '=', userId)
    .where('game_type', 'in', SOLVED_GAMES)
    .orderBy(raw`case when closed_at is not null then 2 when reports.reason = 'cheating' then 0 else 1 end`)
    .orderBy('reports.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.game_type;
}

/** Lists the reported players for an admin, leaving out any reports about that admin. */
export async function reportQueueFor(sql: Sql, adminId: string): Promise<CallReply<'GET /admin/reports'>> {
  const groups = await sql
    .selectFrom('reports')
    .select(({ fn }) => [
      'subject_id',
      fn.countAll<number>().as('count'),
      fn.count<number>('reporter_id').distinct().as('reporters'),
    ])
    .where('closed_at', 'is', null)
    .where('subject_id', '!=', adminId)
    .groupBy('subject_id')
    .orderBy('reporters', 'desc')
    .orderBy(raw`min(id)`)
    .limit(QUEUE_LENGTH)
    .execute();
  const accounts = await accountsById(
    sql,
    groups.map((group) => group.subject_id),
  );
  const queue = [];
  for (const { subject_id, count, reporters } of groups) {
    const account = accounts.find(({ userId }) => userId === subject_id);
    if (account)
      queue.push({
        ...account,
        count,
        reporters,
        reports: await reportsAbout(sql, subject_id, SHOWN_IN_QUEUE, true),
      });
  }
  return queue;
}

export async function reportsMadeBy(sql: Sql, userId: string): Promise<object[]> {
  const rows = await sql
    .selectFrom('reports')
    .selectAll()
    .where('reporter_id', '=', userId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    userId: row.subject_id,
    reason: row.reason,
    roomId: row.room_id,
    tournamentId: row.tournament_id,
    text: row.text,
    createdAt: isoTime(row.created_at),
    isOpen: row.closed_at === null,
  }));
}
