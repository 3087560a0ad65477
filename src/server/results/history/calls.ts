import { sql } from 'kysely';
import { games } from '../../../games';
import { LIMITS } from '../../../protocol/constants';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { FinishedMatch, Matches, Asker } from '../../matches';
import { shownTo, watcherView } from '../../matches';
import { pageOfGames } from './own-games';
import { recentGames } from './public-games';

export async function finishedMatch(
  { lookUps }: Matches,
  asker: Asker,
  roomId: string,
): Promise<FinishedMatch> {
  const match = await lookUps.replayable(asker, roomId);
  if (!match) throw new HttpError('ROOM_NOT_FOUND');
  if (match.finishedAt === null) throw new HttpError('GAME_IN_PROGRESS');
  return shownTo({ ...match, finishedAt: match.finishedAt }, asker.userId);
}

export function historyCalls(api: Api, core: Core, matches: Matches): void {
  const { db } = core;

  api('GET /users/games', ({ identity, query }) =>
    pageOfGames(db.read, identity.userId, query.page, { isOwn: true }),
  );

  api('GET /games/:roomId', async ({ identity, address, params }) => {
    const match = await finishedMatch(matches, { userId: identity?.userId ?? null, address }, params.roomId);
    const {
      roomId,
      gameType,
      players,
      names,
      avatars,
      level,
      opponent,
      rated,
      winnerColor,
      places,
      reason,
      detail,
      drawnAfter,
      fen,
    } = watcherView(core, match);
    return {
      roomId,
      gameType,
      options: match.terms.options,
      startPosition: match.start,
      moves: [...match.moves],
      players,
      names,
      avatars,
      level,
      opponent,
      rated,
      winnerColor,
      places,
      reason,
      detail,
      drawnAfter,
      fen,
      file: games[gameType].fileFormat?.(match.start, match.moves),
      finishedAt: isoTime(match.finishedAt),
    };
  });

  api('GET /recent-games', () => recentGames(db.read, matches.store));

  api('GET /live-games', async () => {
    const rows = await db.read
      .selectFrom('matches')
      .select('id')
      // These are literals because a partial index cannot be matched against parameters.
      .where('status', '=', sql.lit('playing'))
      .where('kind', '=', sql.lit('random'))
      .where('pace', '=', sql.lit('live'))
      .orderBy('created_at', 'desc')
      .limit(LIMITS.liveGames)
      .execute();
    const live = await Promise.all(rows.map(({ id }) => matches.store.read(id)));
    return live.flatMap((match) => (match ? [watcherView(core, match)] : []));
  });
}
