// Live searches and those over days are opened and paired in the same way.
import type { AliasableExpression, ExpressionBuilder } from 'kysely';
import type { Options } from '../../../games/game';
import type { Match, Matches, Player, Terms } from '../../matches';
import { shownRating } from '../../results';
import type { Transaction } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { joinerStarts } from './pairing';
import type { Candidate } from './pairing';

/**
 * Selects the one player in a search. This is not a join, because PostgreSQL takes the invites over days that are
 * waiting for searches, and would read every match's players for them.
 */
export const hostOfSearch = (row: ExpressionBuilder<Tables, 'matches'>): AliasableExpression<string> =>
  row
    .selectFrom('match_players')
    .select('user_id')
    .whereRef('match_players.match_id', '=', 'matches.id')
    .limit(1)
    .$asScalar()
    .$notNull();

export const searchTerms = (
  { isGuest, rating, allowsGuests, classId }: Candidate,
  options?: Options,
): Omit<Terms, 'timeControl'> => ({
  rated: !isGuest,
  options,
  ratings: isGuest ? undefined : [shownRating(rating), null],
  hostRating: rating,
  classId,
  allowGuests: allowsGuests || undefined,
});

/** Starts a match in the host's room. It is rated unless one of the two is a guest. */
export function startPair(
  tx: Transaction,
  starter: Matches['starter'],
  host: Candidate & { room: Match },
  joiner: Candidate & { player: Player },
  start: unknown,
): Promise<Match> {
  const { room } = host;
  const { gameType, source } = room;
  const { timeControl, daysPerMove, options } = room.terms;
  const waited = { player: room.players[0]!, rating: host.rating };
  const seated = joinerStarts(host, joiner) ? [joiner, waited] : [waited, joiner];
  const rated = !host.isGuest && !joiner.isGuest;
  const ratings = rated ? seated.map(({ rating }) => shownRating(rating)) : undefined;
  const terms = { rated, timeControl, daysPerMove, options, ratings };
  const players = seated.map(({ player }) => player);
  return starter.startMatch(tx, { gameType, source, players, terms, start }, room);
}
