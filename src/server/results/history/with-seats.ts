import type { SelectQueryBuilder } from 'kysely';
import type { Sql } from '../../storage/database';
import type { Tables } from '../../storage/tables';

/** Selects results, each with its match and with the seat that its player had there. */
export const resultsWithSeats = (
  sql: Sql,
): SelectQueryBuilder<Tables, 'results' | 'matches' | 'match_players', object> =>
  sql
    .selectFrom('results')
    .innerJoin('matches', 'matches.id', 'results.match_id')
    .innerJoin('match_players', (join) =>
      join
        .onRef('match_players.match_id', '=', 'matches.id')
        .onRef('match_players.user_id', '=', 'results.user_id'),
    );
