import { findFriendCode } from '../../../protocol/codes';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Identity } from '../../platform/identity';

interface Newcomer {
  becomes: 'guest' | 'member';
  /** A guest who signs up has been let in already. */
  identity?: Identity | null;
  /** This is a group's link, or the code in it. */
  invitation?: string;
}

/**
 * Throws if the host has shut strangers out and this newcomer was not invited. Every call that makes a user for its
 * caller asks this, after its throttle, so that codes cannot be guessed here.
 */
export async function refuseStranger(
  { db, settings }: Pick<Core, 'db' | 'settings'>,
  { becomes, identity, invitation = '' }: Newcomer,
): Promise<void> {
  if (settings.site.allowsStrangers || identity?.role === 'guest') return;
  const group = await db.read
    .selectFrom('groups')
    .select('kind')
    .where('code', '=', findFriendCode(invitation))
    .executeTakeFirst();
  // A class's link invites another teacher, who needs an account.
  if (!group || (group.kind === 'class' && becomes === 'guest')) throw new HttpError('INVITATION_NEEDED');
}
