import { sql as raw } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { hasPlayerApartFrom } from '../people';
import type { Sql } from '../storage/database';
import type { Tables } from '../storage/tables';

/** Selects the live matches between random opponents that this viewer may watch. A visitor's id is null. */
export const liveRandomMatches = (
  sql: Sql,
  viewerId: string | null,
): SelectQueryBuilder<Tables, 'matches', { id: string }> =>
  sql
    .selectFrom('matches')
    .select('id')
    // These are literals because a partial index cannot be matched against parameters.
    .where('status', '=', raw.lit('playing'))
    .where('kind', '=', raw.lit('random'))
    .where('pace', '=', raw.lit('live'))
    .where((row) => row.not(hasPlayerApartFrom(viewerId, 'matches.id')));
