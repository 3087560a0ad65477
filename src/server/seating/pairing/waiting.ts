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

const readSearches = statement((trx, { aliveSince }: { aliveSince: number }) =>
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

export interface TableSearch extends Pick<
  QueuedPlayer,
  'roomId' | 'userId' | 'gameType' | 'options' | 'pool' | 'since'
> {
  allowsComputer: boolean;
}

/**
 * The queue has no table. It is the live random matches that are still waiting and whose host has a socket on a
 * live server. A search for a table is one with no rating to be paired by. The longest wait comes first.
 */
export async function readWaiting(
  runner: Runner,
  now: number,
): Promise<{ pairs: QueuedPlayer[]; tables: TableSearch[] }> {
  const rows = await runner.run(readSearches, { aliveSince: now - LEASE_LAPSE });
  const [pairs, tables]: [QueuedPlayer[], TableSearch[]] = [[], []];
  for (const row of rows.sort((a, b) => a.created_at - b.created_at)) {
    const { hostRating: rating, options, classId, ...terms } = readTerms(row.terms);
    const clock = terms.timeControl?.clock ?? RANDOM_GAME_CLOCK;
    const search = {
      roomId: row.id,
      userId: row.user_id,
      gameType: row.game_type,
      options,
      pool: poolOf(row.game_type, options, clock),
      since: row.created_at,
    };
    const allowsGuests = terms.allowGuests ?? false;
    if (rating) pairs.push({ ...search, rating, clock, isGuest: !terms.rated, allowsGuests, classId });
    else tables.push({ ...search, allowsComputer: terms.allowComputer ?? false });
  }
  return { pairs, tables };
}
