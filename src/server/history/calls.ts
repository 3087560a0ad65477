import { sql } from 'kysely';
import { games } from '../../games';
import { boardOf } from '../../games/game';
import { sameJson } from '../../games/moves';
import { LIMITS } from '../../protocol/constants';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import { HttpError } from '../platform/errors';
import type { Api } from '../platform/http/api';
import type { Matches } from '../matches';
import type { Seeker } from '../matches/look-ups';
import type { FinishedMatch } from '../matches/match';
import { watcherView } from '../matches/view';
import { NAME_COLUMNS, personOf } from '../users/names';
import { recentGames } from './public-games';

export async function finishedMatch(
  { lookUps }: Matches,
  seeker: Seeker,
  roomId: string,
): Promise<FinishedMatch> {
  const match = await lookUps.replayable(seeker, roomId);
  if (!match) throw new HttpError('ROOM_NOT_FOUND');
  if (match.finishedAt === null) throw new HttpError('GAME_IN_PROGRESS');
  return { ...match, finishedAt: match.finishedAt };
}

export function historyCalls(api: Api, core: Core, matches: Matches): void {
  const { db, random } = core;

  api('GET /users/games', async ({ identity, query: { page } }) => {
    const size = LIMITS.gamesPerPage;
    const rows = await db.read
      .selectFrom('results')
      .leftJoin('users', 'users.id', 'results.opponent_id')
      .selectAll('results')
      .select(NAME_COLUMNS)
      .where('user_id', '=', identity.userId)
      .where('result', '!=', 'none')
      .orderBy('finished_at', 'desc')
      .orderBy('results.id', 'desc')
      .offset((page - 1) * size)
      .limit(size + 1)
      .execute();
    return {
      hasMore: rows.length > size,
      games: rows.slice(0, size).map((row) => ({
        roomId: row.match_id,
        gameType: row.game_type,
        level: row.level,
        opponent: row.opponent_id ? personOf(row.opponent_id, row) : null,
        result: row.result,
        points: row.points,
        ratingChange: row.rating_change,
        finishedAt: isoTime(row.finished_at),
      })),
    };
  });

  api('GET /games/:roomId', async ({ identity, address, params }) => {
    const match = await finishedMatch(matches, { userId: identity?.userId ?? null, address }, params.roomId);
    const {
      roomId,
      gameType,
      moves,
      players,
      names,
      avatars,
      level,
      rated,
      winnerColor,
      reason,
      detail,
      fen,
    } = watcherView(core, match);
    const game = games[gameType];
    const isUsualStart = !game.startVaries && sameJson(match.start, game.start(random));
    return {
      roomId,
      gameType,
      options: match.terms.options,
      start: isUsualStart ? undefined : boardOf(game, match.start),
      startPosition: game.board && match.start,
      moves: [...moves],
      players,
      names,
      avatars,
      level,
      rated,
      winnerColor,
      reason,
      detail,
      fen,
      finishedAt: isoTime(match.finishedAt),
    };
  });

  api('GET /recent-games', () => recentGames(db.read, matches.store));

  api('GET /live-games', async () => {
    const rows = await db.read
      .selectFrom('matches')
      .select('id')
      // Literals, because a partial index cannot be matched against parameters.
      .where('status', '=', sql.lit('playing'))
      .where('kind', '=', sql.lit('random'))
      .orderBy('created_at', 'desc')
      .limit(LIMITS.liveGames)
      .execute();
    const live = await Promise.all(rows.map(({ id }) => matches.store.read(id)));
    return live.flatMap((match) => (match ? [watcherView(core, match)] : []));
  });
}
