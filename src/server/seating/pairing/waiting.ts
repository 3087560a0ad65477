import { sql } from 'kysely';
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import { RANDOM_GAME_CLOCK } from '../../../protocol/constants';
import { LEASE_LAPSE, readTerms } from '../../matches';
import type { Clock } from '../../matches';
import type { Runner } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Candidate } from './pairing';
import { hostOfSearch } from './searches';

export type QueuedPlayer = Candidate & {
  roomId: string;
  gameType: GameType;
  options?: Options;
  clock: Clock;
  pool: string;
};

/** Only players who want the same game, options and clock can meet. Each such pool has its own lock. */
export const poolOf = (gameType: GameType, options?: Options, clock: Clock = RANDOM_GAME_CLOCK): string =>
  ['pool', gameType, ...Object.values(options ?? {}), clock.initial, clock.increment].join(':');

const readWaiting = statement((trx, { aliveSince }: { aliveSince: number }) =>
  trx
    .selectFrom('matches')
    .select((row) => ['id', hostOfSearch(row).as('user_id'), 'game_type', 'terms', 'created_at'])
    // These are literals because the partial index cannot be matched against parameters.
    .where('status', '=', sql.lit('waiting'))
    .where('pace', '=', sql.lit('live'))
    .where('kind', '=', sql.lit('random'))
    .where(
      (row) =>
        row
          .selectFrom('presence')
          .innerJoin('leases', 'leases.id', 'lease_id')
          .select('lease_id')
          .where('presence.user_id', '=', hostOfSearch(row))
          .where('renewed_at', '>=', aliveSince)
          .where('released', '=', 0)
          .limit(1),
      'is not',
      null,
    ),
);

/**
 * The queue has no table. It is the live random matches that are still waiting and whose host has a socket on a
 * live server.
 */
export async function readQueue(runner: Runner, now: number): Promise<QueuedPlayer[]> {
  const rows = await runner.run(readWaiting, { aliveSince: now - LEASE_LAPSE });
  return rows.flatMap(({ id: roomId, user_id: userId, game_type: gameType, terms, created_at: since }) => {
    const {
      hostRating: rating,
      rated,
      timeControl,
      options,
      allowGuests = false,
      classId,
    } = readTerms(terms);
    const clock = timeControl?.clock ?? RANDOM_GAME_CLOCK;
    const search = {
      gameType,
      options,
      clock,
      pool: poolOf(gameType, options, clock),
      isGuest: !rated,
      allowsGuests: allowGuests,
      classId,
    };
    return rating ? [{ roomId, userId, rating, since, ...search }] : [];
  });
}

export interface TableSearch extends Pick<
  QueuedPlayer,
  'roomId' | 'userId' | 'gameType' | 'options' | 'pool' | 'since'
> {
  allowsComputer: boolean;
}

/** A search for a table is one with no rating to be paired by. The longest wait comes first. */
export async function readTableSearches(runner: Runner, now: number): Promise<TableSearch[]> {
  const rows = await runner.run(readWaiting, { aliveSince: now - LEASE_LAPSE });
  return rows
    .flatMap(({ id: roomId, user_id: userId, game_type: gameType, terms, created_at: since }) => {
      const { hostRating, options, allowComputer: allowsComputer = false } = readTerms(terms);
      const pool = poolOf(gameType, options);
      return hostRating ? [] : [{ roomId, userId, gameType, options, pool, since, allowsComputer }];
    })
    .sort((a, b) => a.since - b.since);
}
