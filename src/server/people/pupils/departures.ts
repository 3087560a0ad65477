// These are the ways in which a pupil leaves a class. None leaves them a pupil without a teacher.
import * as z from 'zod/mini';
import type { PupilsFate } from '../../../protocol/http/call';
import { ChoreKind } from '../../platform/chores';
import type { Chore } from '../../platform/chores';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { encode } from '../../platform/sockets/packets';
import type { Transaction } from '../../storage/database';
import { expireLogins } from '../auth/logins';
import { leaveGroup } from '../groups/leaving';
import { addMember } from '../groups/membership';
import { refuseBadNames } from '../names';
import { eraseUser } from '../privacy/erase';
import { neutralNameIn } from '../users/names';
import { deleteRowsOf, holdUser, lockUsers, updateUser } from '../users/users';
import type { UserRow } from '../users/users';
import { classesOf, lockClasses, pupilsOf } from './classes';
import { hasOwnName, numberingIn } from './namesakes';

async function afterLeaving({ features, hub }: Core, tx: Transaction, userId: string): Promise<void> {
  for (const feature of features) await feature.onClassChanged?.(tx, userId);
  // Their friends were all in the class, and may no longer reach them.
  const friendships = tx.sql.deleteFrom('relations').where('kind', '=', 'friend');
  await friendships.where('user_id', '=', userId).execute();
  await friendships.where('other_id', '=', userId).execute();
  // Notifications name classmates.
  await deleteRowsOf(tx, userId, 'notifications');
  tx.afterCommit(() => hub.send(userId, { packets: [encode(['account-changed'])] }));
}

export async function movePupil(core: Core, tx: Transaction, userId: string, classId: string): Promise<void> {
  const user = await holdUser(tx, userId);
  const nickname = hasOwnName(user) ? (await numberingIn(tx.sql, classId))(user) : user.nickname;
  await leaveGroup(core, tx, user.class_id!, userId);
  await addMember(tx, { group_id: classId, user_id: userId, role: 'pupil', joined_at: core.now() });
  await updateUser(tx, userId, { class_id: classId, nickname });
  await afterLeaving(core, tx, userId);
}

/** A class list does not go through the name filter, so a name meets it only now that strangers will see it. */
async function nameForStrangers(core: Core, tx: Transaction, user: UserRow): Promise<Partial<UserRow>> {
  try {
    const site = { settings: core.settings, db: { read: tx.sql } };
    await refuseBadNames(site, { firstName: user.first_name, lastName: user.last_name });
    return hasOwnName(user) ? { nickname: null } : {};
  } catch (error) {
    if (error instanceof HttpError) return { nickname: neutralNameIn(user.language) };
    throw error;
  }
}

/** The pupil becomes a guest, and keeps their progress as any guest does, by signing up. */
export async function releasePupil(core: Core, tx: Transaction, userId: string): Promise<void> {
  const now = core.now();
  const user = await holdUser(tx, userId);
  const name = await nameForStrangers(core, tx, user);
  await leaveGroup(core, tx, user.class_id!, userId);
  await updateUser(tx, userId, {
    status: 'guest',
    class_id: null,
    confirmed_at: null,
    active_at: now,
    ...name,
  });
  await tx.sql.updateTable('pupil_cards').set({ created_at: now }).where('user_id', '=', userId).execute();
  // A guest's login lasts while it is used, which one on a school's computer must not.
  const endedLogins = await expireLogins(tx.sql, userId, now);
  await afterLeaving(core, tx, userId);
  tx.afterCommit(() => core.hub.send(userId, { packets: [], endedLogins }));
}

const DEPARTURES = new ChoreKind(
  'departure',
  z.object({ pupilId: z.string(), classId: z.string(), fate: z.enum(['release', 'erase']) }),
);

export const departures = (core: Core): Chore =>
  DEPARTURES.doneBy(async (tx, { pupilId, classId, fate }) => {
    lockUsers(tx, pupilId);
    const pupil = await tx.sql
      .selectFrom('users')
      .select('class_id')
      .where('id', '=', pupilId)
      .executeTakeFirst();
    if (pupil?.class_id !== classId) return;
    await (fate === 'release' ? releasePupil(core, tx, pupilId) : eraseUser(tx, core.features, pupilId));
  });

/**
 * Returns whether a locked class that is about to lose its last teacher is empty. If not, each pupil's departure becomes
 * a chore, and it refuses if nobody has said what becomes of them.
 */
export async function settlePupils(
  tx: Transaction,
  classId: string,
  fate: PupilsFate | undefined,
): Promise<boolean> {
  const pupils = await pupilsOf(tx.sql, classId);
  if (pupils.length === 0) return true;
  if (!fate) throw new HttpError('CLASS_HAS_PUPILS');
  await DEPARTURES.add(
    tx,
    pupils.map(({ id }) => ({ pupilId: id, classId, fate })),
  );
  return false;
}

/** Does that for each class, or for `only` one, that would have nobody without this teacher. */
export async function settleClassesOf(
  tx: Transaction,
  teacherId: string,
  fate: PupilsFate | undefined,
  only?: string,
): Promise<boolean> {
  const read = async () => (await classesOf(tx.sql, teacherId)).filter(({ id }) => id === (only ?? id));
  lockUsers(tx, teacherId);
  lockClasses(tx, ...(await read()).map(({ id }) => id));
  // They are read again under the locks, in case another teacher was leaving too.
  let areEmpty = true;
  for (const { id, needsYou } of await read())
    if (needsYou && !(await settlePupils(tx, id, fate))) areEmpty = false;
  return areEmpty;
}
