// These are the ways in which a pupil leaves a class. None leaves them a pupil without a teacher.
import type { PupilsFate } from '../../../protocol/http/call';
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
  await leaveGroup(core, tx, (await holdUser(tx, userId)).class_id!, userId);
  await addMember(tx, { group_id: classId, user_id: userId, role: 'pupil', joined_at: core.now() });
  await updateUser(tx, userId, { class_id: classId });
  await afterLeaving(core, tx, userId);
}

/** A class list does not go through the name filter, so a name meets it only now that strangers will see it. */
async function nameForStrangers(core: Core, tx: Transaction, user: UserRow): Promise<Partial<UserRow>> {
  try {
    const site = { settings: core.settings, db: { read: tx.sql } };
    await refuseBadNames(site, { firstName: user.first_name, lastName: user.last_name });
    return {};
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

/** Empties a locked class that is about to lose its last teacher, or refuses if nobody has said what becomes of its pupils. */
export async function settlePupils(
  core: Core,
  tx: Transaction,
  classId: string,
  fate: PupilsFate | undefined,
): Promise<void> {
  const ids = (await pupilsOf(tx.sql, classId)).map(({ id }) => id);
  if (ids.length > 0 && !fate) throw new HttpError('CLASS_HAS_PUPILS');
  lockUsers(tx, ...ids);
  for (const id of ids)
    await (fate === 'release' ? releasePupil(core, tx, id) : eraseUser(tx, core.features, id));
}

/** Does that for each class, or for `only` one, that would have nobody without this teacher. */
export async function settleClassesOf(
  core: Core,
  tx: Transaction,
  teacherId: string,
  fate: PupilsFate | undefined,
  only?: string,
): Promise<void> {
  const read = async () => (await classesOf(tx.sql, teacherId)).filter(({ id }) => id === (only ?? id));
  lockUsers(tx, teacherId);
  lockClasses(tx, ...(await read()).map(({ id }) => id));
  // They are read again under the locks, in case another teacher was leaving too.
  for (const { id, needsYou } of await read()) if (needsYou) await settlePupils(core, tx, id, fate);
}
