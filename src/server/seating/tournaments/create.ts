import { usualClock } from '../../../protocol/clocks';
import { DAY, MINUTE, ROOM_CODE_LENGTH } from '../../../protocol/constants';
import type { CallParsed } from '../../../protocol/http';
import { TOURNAMENT_DEFAULTS, TOURNAMENT_LIMITS } from '../../../protocol/tournaments';
import { inMilliseconds, inSeconds, optionsFor, refuseUnlessForTwo } from '../../matches';
import { holdUser, lockGroup, refuseBadNames, requireMember } from '../../people';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { newRoomId } from '../../platform/ids';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';
import type { Plan, Tournament } from './tournament';

const NEW_TOURNAMENTS: Limit = { name: 'tournament', max: 50, windowMs: DAY };
/** A start this far in the past counts as now, because clocks differ and a form takes time to fill in. */
const LATE_START_ALLOWED = 5 * MINUTE;

/** Returns the tournament's code. A repeat with the same `requestId` gets the same code. */
export async function createTournament(
  core: Core,
  hostId: string,
  body: CallParsed<'POST /tournaments'>['body'],
  findExisting?: (sql: Sql) => Promise<string | undefined>,
): Promise<string> {
  const { db, throttle, now } = core;
  const { name, gameType, format, groupId, requestId } = body;
  const startsAt = body.startsAt === undefined ? null : Date.parse(body.startsAt);
  if (
    startsAt !== null &&
    (startsAt < now() - LATE_START_ALLOWED || startsAt > now() + TOURNAMENT_LIMITS.wait)
  )
    throw new HttpError('VALIDATION_FAILED', [{ field: 'startsAt', key: 'validation.startsAt' }]);
  const options = await optionsFor(db.read, hostId, body);
  const plan: Plan = {
    gameType,
    options,
    clock: inMilliseconds(body.clock ?? usualClock(gameType, options))!,
    format,
    minutes: format === 'arena' ? (body.minutes ?? TOURNAMENT_DEFAULTS.minutes) : undefined,
    rounds: format === 'swiss' ? (body.rounds ?? TOURNAMENT_DEFAULTS.rounds) : undefined,
  };
  refuseUnlessForTwo(plan);
  if (!core.settings.site.games.includes(gameType)) throw new HttpError('game_closed');
  await refuseBadNames(core, { name }, hostId);
  await throttle.take([NEW_TOURNAMENTS, hostId]);

  return db.transaction(async (tx) => {
    // A pupil hosts nothing, but anyone in a club may host its tournaments.
    if ((await holdUser(tx, hostId)).class_id) throw new HttpError('FORBIDDEN');
    if (groupId) {
      lockGroup(tx, groupId);
      await requireMember(tx.sql, groupId, hostId);
    }
    const request = { subject: `tournament ${hostId}`, requestId };
    const receipt = await findReceipt(tx.sql, request, now());
    if (receipt?.result) return receipt.result;
    const existing = await findExisting?.(tx.sql);
    if (existing) return existing;
    const open = await tx.sql
      .selectFrom('tournaments')
      .select('id')
      .where('host_id', '=', hostId)
      .where('status', '!=', 'finished')
      .execute();
    if (open.length >= TOURNAMENT_LIMITS.open) throw new HttpError('TOO_MANY_TOURNAMENTS');
    // A code that is already taken inserts nothing, and another is drawn.
    for (;;) {
      const row = await tx.sql
        .insertInto('tournaments')
        .values({
          id: newRoomId(ROOM_CODE_LENGTH),
          host_id: hostId,
          group_id: groupId,
          name,
          plan: JSON.stringify(plan),
          is_listed: Number(!groupId && body.isListed === true),
          status: 'waiting',
          round: 0,
          player_count: 0,
          version: 1,
          created_at: now(),
          starts_at: startsAt,
          ends_at: startsAt === null ? now() + TOURNAMENT_LIMITS.wait : startsAt + TOURNAMENT_LIMITS.length,
        })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!row) continue;
      await keepReceipt(tx.sql, request, { userId: hostId, result: row.id }, now());
      return row.id;
    }
  });
}

/** Two members who both ask to run a tournament again get the same one, for as long as it has not begun. */
export function runAgain(
  core: Core,
  hostId: string,
  { id, groupId, name, plan }: Tournament,
  requestId: string | undefined,
): Promise<string> {
  if (!groupId || !name) throw new HttpError('FORBIDDEN');
  const body = { ...plan, clock: inSeconds(plan.clock), name, groupId, requestId };
  return createTournament(core, hostId, body, async (sql) => {
    const waiting = await sql
      .selectFrom('tournaments')
      .select('id')
      .where((row) => row.and({ group_id: groupId, name, status: 'waiting' }))
      .where('plan', '=', sql.selectFrom('tournaments').select('plan').where('id', '=', id))
      .where('ends_at', '>', core.now())
      .executeTakeFirst();
    return waiting?.id;
  });
}
