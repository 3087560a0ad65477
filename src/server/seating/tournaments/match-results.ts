// These queries tell a tournament how its matches ended and which of its players are available.
import { TWO_SEATS } from '../../../games/game';
import type { EndReason } from '../../../protocol/room';
import { onlineSeats, readTerms, timingSchema } from '../../matches';
import type { Runner, Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { statement } from '../../storage/statement';
import { blocksAround } from '../../people';
import type { GameResult, Availability } from './steps';
import type { Ending } from './tournament';

const readEnded = statement((sql, _: object) =>
  sql
    .selectFrom('tournament_games')
    .innerJoin('matches', 'matches.id', 'tournament_games.match_id')
    .innerJoin('match_players', (join) =>
      join.onRef('match_players.match_id', '=', 'matches.id').on('seat', '=', 0),
    )
    .select([
      'tournament_id',
      'number',
      'player0',
      'player1',
      'place as firstPlace',
      'reason',
      'timing',
      'finished_at',
    ])
    .where('ending', 'is', null)
    .where('finished_at', 'is not', null),
);

function resultOf({
  firstPlace,
  reason,
}: {
  firstPlace: number | null;
  reason: EndReason | null;
}): Ending['result'] {
  if (firstPlace === null) return 'none';
  if (reason === 'draw' || reason === 'agreement') return 'draw';
  return firstPlace === 1 ? 0 : 1;
}

/** Reads, by tournament, the games whose matches are over but have not been counted yet. */
export async function readUncountedResults(db: Runner): Promise<Map<string, GameResult[]>> {
  const results = new Map<string, GameResult[]>();
  for (const row of await db.run(readEnded, {})) {
    const { hasMoved, clock } = parseJson(timingSchema, row.timing);
    const isForfeit = hasMoved.includes(false);
    const result = resultOf(row);
    const quicker = clock && clock.left[0]! > clock.left[1]! ? 0 : 1;
    // A player who resigns before moving did turn up, so they are not marked as absent.
    const absent = isForfeit && row.reason !== 'resign' ? TWO_SEATS.filter((seat) => seat !== result) : [];
    const list = results.get(row.tournament_id) ?? [];
    results.set(row.tournament_id, list);
    list.push({
      number: row.number,
      ending: { result, isForfeit, quicker, at: row.finished_at! },
      absent: absent.map((seat) => row[`player${seat}`]!),
    });
  }
  return results;
}

/** `userIds` must be players who have no game on in the tournament that is asking. */
export async function readAvailability(sql: Sql, userIds: string[]): Promise<Availability> {
  if (userIds.length === 0) return { here: new Set(), busy: new Set(), blocks: new Map() };
  const here = sql.selectFrom('presence').select('user_id').where('user_id', 'in', userIds);
  const busy = onlineSeats(sql)
    .innerJoin('matches', 'matches.id', 'match_id')
    .select(['user_id', 'terms'])
    .where('user_id', 'in', userIds)
    .where('status', '=', 'playing');
  const idsOf = (rows: { user_id: string }[]): Set<string> => new Set(rows.map(({ user_id }) => user_id));
  const stillPlaying = (await busy.execute()).filter(({ terms }) => !readTerms(terms).tournament?.isOver);
  return {
    here: idsOf(await here.execute()),
    busy: idsOf(stillPlaying),
    blocks: await blocksAround(sql, userIds),
  };
}
