import { DAY, MINUTE, RANDOM_GAME_CLOCK, ROOM_CODE_LENGTH } from '../../../protocol/constants';
import type { CallParsed } from '../../../protocol/http';
import { TOURNAMENT_DEFAULTS, TOURNAMENT_LIMITS } from '../../../protocol/tournaments';
import { inMilliseconds, optionsFor, refuseUnlessForTwo } from '../../matches';
import { holdUser, refuseBadNames } from '../../people';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { newRoomId } from '../../platform/ids';
import type { Limit } from '../../platform/throttle';
import type { Plan } from './tournament';

const NEW_TOURNAMENTS: Limit = { name: 'tournament', max: 50, windowMs: DAY };
/** A start this far in the past is taken for now: clocks differ, and a form takes time. */
const LENIENCE = 5 * MINUTE;

/** Returns its code. The same `requestId` again gives the same one. */
export async function createTournament(
  core: Core,
  hostId: string,
  wish: CallParsed<'POST /tournaments'>['body'],
): Promise<string> {
  const { db, throttle, now } = core;
  const { name, gameType, format, requestId = null } = wish;
  refuseUnlessForTwo(gameType);
  const startsAt = wish.startsAt === undefined ? null : Date.parse(wish.startsAt);
  if (startsAt !== null && (startsAt < now() - LENIENCE || startsAt > now() + TOURNAMENT_LIMITS.wait))
    throw new HttpError('VALIDATION_FAILED', [{ field: 'startsAt', key: 'validation.startsAt' }]);
  const plan: Plan = {
    gameType,
    options: await optionsFor(db.read, hostId, wish),
    clock: inMilliseconds(wish.clock) ?? RANDOM_GAME_CLOCK,
    format,
    minutes: format === 'arena' ? (wish.minutes ?? TOURNAMENT_DEFAULTS.minutes) : undefined,
    rounds: format === 'swiss' ? (wish.rounds ?? TOURNAMENT_DEFAULTS.rounds) : undefined,
  };
  await refuseBadNames(core, { name }, hostId);
  await throttle.take([NEW_TOURNAMENTS, hostId]);

  return db.transaction(async (tx) => {
    await holdUser(tx, hostId);
    const open = await tx.sql
      .selectFrom('tournaments')
      .select(['id', 'request_id'])
      .where('host_id', '=', hostId)
      .where('status', '!=', 'finished')
      .execute();
    const made = requestId && open.find((row) => row.request_id === requestId);
    if (made) return made.id;
    if (open.length >= TOURNAMENT_LIMITS.open) throw new HttpError('TOO_MANY_TOURNAMENTS');
    for (;;) {
      const row = await tx.sql
        .insertInto('tournaments')
        .values({
          id: newRoomId(ROOM_CODE_LENGTH),
          host_id: hostId,
          request_id: requestId,
          name,
          plan: JSON.stringify(plan),
          is_listed: Number(wish.isListed ?? false),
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
      if (row) return row.id;
    }
  });
}
