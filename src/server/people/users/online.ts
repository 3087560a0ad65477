import type { AliasedExpression, ExpressionBuilder } from 'kysely';
import type { Tables } from '../../storage/tables';

/** Selects a server that the row of `users` is connected to, which is null if they are offline. */
export const leaseOfUser = (
  query: ExpressionBuilder<Tables, 'users'>,
): AliasedExpression<string | null, 'lease_id'> =>
  query
    .selectFrom('presence')
    .select('lease_id')
    .whereRef('presence.user_id', '=', 'users.id')
    .limit(1)
    .$asScalar()
    .as('lease_id');
