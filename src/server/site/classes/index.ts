// This feature has the parts of a teacher's work that reach into games, tournaments and learning.
import { MINUTE } from '../../../protocol/constants';
import { splitPupilName } from '../../../protocol/pupil-names';
import { CommonestMistakes } from '../../learning';
import type { Reviews } from '../../learning';
import { rereadMatchesOf } from '../../matches';
import type { Matches } from '../../matches';
import {
  classTaughtBy,
  lockGroup,
  lockUsers,
  numberingIn,
  openGamesIn,
  requirePupil,
  updateUser,
  userById,
} from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { encode } from '../../platform/sockets/packets';
import type { Limit } from '../../platform/throttle';
import { translator } from '../../platform/translate';
import { pageOfGames } from '../../results';
import { cancelChallengesTo, renumberTournamentEntries } from '../../seating';
import { progressFile, progressOf } from './progress';

const REPORTS: Limit = { name: 'class-progress', max: 120, windowMs: MINUTE };

export function classesFeature(core: Core, matches: Matches, reviews: Reviews): Feature {
  const { db, hub, throttle, now } = core;
  const mistakes = new CommonestMistakes(core, matches.store, reviews);

  async function report(classId: string, teacherId: string) {
    const { name, open_games } = await classTaughtBy(db.read, classId, teacherId);
    await throttle.take([REPORTS, teacherId]);
    return {
      name,
      openGames: openGamesIn(open_games),
      ...(await progressOf(db.read, mistakes, classId, teacherId)),
    };
  }

  return {
    calls(api) {
      api('GET /groups/:id/progress', ({ identity, params }) => report(params.id, identity.userId));

      api('GET /groups/:id/progress.csv', async ({ identity: { userId }, params, query, reply }) => {
        const { pupils } = await report(params.id, userId);
        const language = query.lng ?? (await userById(db.read, userId)).language;
        void reply
          .type('text/csv; charset=utf-8')
          .header('content-disposition', 'attachment; filename="dorak-progress.csv"');
        return progressFile(core, pupils, translator(language));
      });

      api('GET /groups/:id/pupils/:pupilId/games', async ({ identity, params: { id, pupilId }, query }) => {
        await classTaughtBy(db.read, id, identity.userId);
        await requirePupil(db.read, id, pupilId);
        return pageOfGames(db.read, pupilId, query.page, identity.userId);
      });

      api('PUT /groups/:id/pupils/:pupilId', async ({ identity, params: { id, pupilId }, body }) => {
        const { firstName, lastName } = splitPupilName(body.name);
        await db.transaction(async (tx) => {
          lockUsers(tx, pupilId);
          lockGroup(tx, id);
          await classTaughtBy(tx.sql, id, identity.userId);
          await requirePupil(tx.sql, id, pupilId);
          const name = { first_name: firstName, last_name: lastName };
          const nicknameFor = await numberingIn(tx.sql, id, pupilId);
          await updateUser(tx, pupilId, { ...name, nickname: nicknameFor(name) });
          await renumberTournamentEntries(tx, pupilId);
          await rereadMatchesOf(tx, pupilId);
        });
        hub.send(pupilId, { packets: [encode(['account-changed'])] });
        return { success: true };
      });
    },

    // Whoever they were playing may no longer meet them.
    async onClassChanged(tx, userId) {
      await matches.seats.leaveAll(tx, userId);
      await cancelChallengesTo(tx, matches, { userId }, now());
      await rereadMatchesOf(tx, userId);
    },
  };
}
