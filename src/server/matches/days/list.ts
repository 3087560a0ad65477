import { DAY } from '../../../protocol/constants';
import type { CallReply, OpenGame } from '../../../protocol/http';
import { NAME_COLUMNS, personOf } from '../../people';
import { isoTime } from '../../platform/core';
import type { Runner } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { statement } from '../../storage/statement';
import { readTerms } from '../rows';
import { timingSchema } from '../stored';

const readList = statement((sql, { userId }: { userId: string }) =>
  sql
    .selectFrom('seats')
    .innerJoin('matches', 'matches.id', 'seats.match_id')
    .leftJoin('match_players as other', (join) =>
      join.onRef('other.match_id', '=', 'matches.id').on('other.user_id', '!=', userId),
    )
    .leftJoin('users', 'users.id', 'other.user_id')
    .select(['matches.id', 'game_type', 'kind', 'matches.status', 'terms', 'timing', 'shown_position'])
    .select(['other.user_id as otherId', 'other.to_move as isTheirTurn', ...NAME_COLUMNS])
    .where('seats.user_id', '=', userId)
    .where('slot', 'like', 'days:%'),
);

/** The player's own turns come first, then the games that wait for an opponent's move, then invites. */
const rankOf = ({ isMyTurn, status }: OpenGame): number => (isMyTurn ? 0 : status === 'playing' ? 1 : 2);

export async function listOpenGames(runner: Runner, userId: string): Promise<CallReply<'GET /games/open'>> {
  const all = (await runner.run(readList, { userId })).map((row): OpenGame => {
    const { options, daysPerMove } = readTerms(row.terms);
    const { turnSince, turnMs } = parseJson(timingSchema, row.timing);
    return {
      roomId: row.id,
      gameType: row.game_type,
      // While chance moves, it is nobody's turn and no time runs.
      isMyTurn: row.status === 'playing' && !row.isTheirTurn && turnMs !== null,
      deadline: isoTime(turnSince + (turnMs ?? daysPerMove! * DAY)),
      status: row.status,
      kind: row.kind,
      daysPerMove: daysPerMove!,
      options,
      position: JSON.parse(row.shown_position!),
      opponent: row.otherId ? personOf(row.otherId, row) : null,
    };
  });
  all.sort((a, b) => rankOf(a) - rankOf(b) || a.deadline.localeCompare(b.deadline));
  const isSearch = ({ kind, status }: OpenGame): boolean => kind === 'random' && status === 'waiting';
  return { games: all.filter((each) => !isSearch(each)), searches: all.filter(isSearch) };
}
