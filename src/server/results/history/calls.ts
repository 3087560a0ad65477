import { games } from '../../../games';
import { LIMITS } from '../../../protocol/constants';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { FinishedMatch, Matches, Asker } from '../../matches';
import { liveRandomMatches, namedFor, watcherView } from '../../matches';
import { classOfPupil } from '../../people';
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
  return { ...match, finishedAt: match.finishedAt };
}

export function historyCalls(api: Api, core: Core, matches: Matches): void {
  const { db } = core;

  api('GET /users/games', ({ identity, query }) =>
    pageOfGames(db.read, identity.userId, query.page, identity.userId),
  );

  api('GET /games/:roomId', async ({ identity, address, params }) => {
    const userId = identity?.userId ?? null;
    const finished = await finishedMatch(matches, { userId, address }, params.roomId);
    const match = await namedFor(db.read, finished, userId);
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

  api('GET /recent-games', ({ identity }) => recentGames(db.read, matches.store, identity.userId));

  api('GET /live-games', async ({ identity: { userId } }) => {
    const classId = await classOfPupil(db.read, userId);
    const classSeats = db.read
      .selectFrom('group_members')
      .innerJoin('seats', 'seats.user_id', 'group_members.user_id')
      .select('match_id')
      .where('group_id', '=', classId ?? '');
    const rows = await liveRandomMatches(db.read, userId)
      // A pupil may watch few of the site's matches, so their list is looked for among their class's seats.
      .$if(classId !== undefined, (all) => all.where('id', 'in', classSeats))
      .orderBy('created_at', 'desc')
      .limit(LIMITS.liveGames)
      .execute();
    const live = await Promise.all(rows.map(({ id }) => matches.store.read(id)));
    const shown = live.flatMap((match) => (match ? [namedFor(db.read, match, userId)] : []));
    return (await Promise.all(shown)).map((match) => watcherView(core, match));
  });
}
