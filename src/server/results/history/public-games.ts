// These queries read what anyone may see of finished games. Only games against random opponents are listed.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { games } from '../../../games';
import { seenBy } from '../../../games/game';
import { LIMITS } from '../../../protocol/constants';
import type { PastGame } from '../../../protocol/http';
import type { Match, MatchStore } from '../../matches';
import { namedFor, winningSeat } from '../../matches';
import { hasPlayerApartFrom } from '../../people';
import { isoTime } from '../../platform/core';
import type { Sql } from '../../storage/database';

/** Only this many of the latest results are searched, so that the cost does not grow with the table. */
const LOOK_BACK = 1000;

function pastGameOf(match: Match): PastGame {
  const { id, gameType, position, players, finishedAt } = match;
  const game = games[gameType];
  const winner = winningSeat(match);
  const byColor = (part: 'id' | 'name'): PastGame['names'] =>
    Object.fromEntries(players.map((player, seat) => [game.colors[seat]!, player?.[part] ?? null]));
  return {
    roomId: id,
    gameType,
    position: seenBy(game, position, null),
    players: byColor('id'),
    names: byColor('name'),
    winnerColor: winner === null ? null : game.colors[winner]!,
    finishedAt: isoTime(finishedAt ?? 0),
  };
}

/** Lists the latest games of one player, or of everyone, newest first. It leaves out those that the viewer may not see. */
export async function recentGames(
  sql: Sql,
  store: MatchStore,
  viewerId: string,
  userId?: string,
): Promise<PastGame[]> {
  const results = sql.selectFrom('results').select(['id', 'match_id', 'kind', 'result']).limit(LOOK_BACK);
  const latest = userId
    ? results.where('user_id', '=', userId).orderBy('finished_at', 'desc')
    : results.orderBy('id', 'desc');
  const listed = sql
    .selectFrom(latest.as('latest'))
    .select(({ fn }) => ['match_id', fn.max('id').as('newest')])
    .where('kind', '=', 'random')
    .where('result', '!=', 'none')
    .groupBy('match_id')
    .orderBy('newest', 'desc')
    .limit(LOOK_BACK);
  const rows = await sql
    .selectFrom(listed.as('listed'))
    .select('match_id')
    .where((row) => row.not(hasPlayerApartFrom(viewerId, 'listed.match_id')))
    .orderBy('newest', 'desc')
    .limit(LIMITS.recentGames)
    .execute();
  const shown: PastGame[] = [];
  for (const { match_id } of rows) {
    // Reading a match replays it.
    await nextTurn();
    const match = await store.read(match_id);
    if (match) shown.push(pastGameOf(await namedFor(sql, match, viewerId)));
  }
  return shown;
}

export async function headToHead(
  sql: Sql,
  userId: string,
  opponentId: string,
): Promise<Record<'win' | 'draw' | 'loss', number>> {
  const rows = await sql
    .selectFrom('results')
    .select(({ fn }) => ['result', fn.countAll<number>().as('count')])
    .where('user_id', '=', userId)
    .where('opponent_id', '=', opponentId)
    .groupBy('result')
    .execute();
  const count = (result: string): number => rows.find((row) => row.result === result)?.count ?? 0;
  return { win: count('win'), draw: count('draw'), loss: count('loss') };
}
