// With these calls a teacher moves, releases and removes pupils, and chooses their games.
import type { Core } from '../../platform/core';
import type { Api } from '../../platform/http/api';
import type { Identity } from '../../platform/identity';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import { encode } from '../../platform/sockets/packets';
import type { Transaction } from '../../storage/database';
import { eraseUser } from '../privacy/erase';
import { lockUsers } from '../users/users';
import { classTaughtBy, classesOf, lockClasses, pupilsOf, requirePupil } from './classes';
import { movePupil, releasePupil } from './departures';

interface Departure {
  identity: Identity;
  params: { id: string; pupilId: string };
  body: { requestId?: string; classId?: string };
}

export function teacherCalls(api: Api, core: Core): void {
  const { db, hub, now, log, features } = core;

  async function depart(
    way: string,
    { identity: { userId }, params: { id, pupilId }, body: { requestId, classId = id } }: Departure,
    work: (tx: Transaction) => Promise<void>,
  ): Promise<{ success: true }> {
    const request = { subject: `${way} ${pupilId} ${classId}`, requestId };
    await db.transaction(async (tx) => {
      lockUsers(tx, userId, pupilId);
      lockClasses(tx, id, classId);
      await classTaughtBy(tx.sql, id, userId);
      if (await findReceipt(tx.sql, request, now())) return;
      await requirePupil(tx.sql, id, pupilId);
      await work(tx);
      await keepReceipt(tx.sql, request, { userId }, now());
      tx.afterCommit(() => log.info({ userId, pupilId, way }, 'A pupil left a class'));
    });
    return { success: true };
  }

  api('POST /groups/:id/pupils/:pupilId/move', (call) =>
    depart('move', call, async (tx) => {
      const { classId } = call.body;
      if (classId === call.params.id) return;
      await classTaughtBy(tx.sql, classId, call.identity.userId);
      await movePupil(core, tx, call.params.pupilId, classId);
    }),
  );

  api('POST /groups/:id/pupils/:pupilId/release', (call) =>
    depart('release', call, (tx) => releasePupil(core, tx, call.params.pupilId)),
  );

  api('POST /groups/:id/pupils/:pupilId/remove', (call) =>
    depart('remove', call, (tx) => eraseUser(tx, features, call.params.pupilId)),
  );

  api('PUT /groups/:id/open-games', async ({ identity, params: { id }, body: { games } }) => {
    await db.transaction(async ({ sql }) => {
      await classTaughtBy(sql, id, identity.userId);
      const open_games = games && JSON.stringify([...new Set(games)]);
      await sql.updateTable('groups').set({ open_games }).where('id', '=', id).execute();
    });
    for (const pupil of await pupilsOf(db.read, id))
      hub.send(pupil.id, { packets: [encode(['account-changed'])] });
    return { success: true };
  });

  api('GET /classes', ({ identity }) => classesOf(db.read, identity.userId));
}
