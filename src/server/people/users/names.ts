// This file says how a user appears to others. Children play here, so only its owner and admins see the whole of a
// real name.
import { AVATARS } from '../../../protocol/avatars';
import type { AvatarName } from '../../../protocol/avatars';
import type { Language } from '../../../protocol/constants';
import type { Person } from '../../../protocol/http';
import { publicNameOf } from '../../../protocol/public-name';
import { fullNameOf } from '../../../protocol/text';
import { translator } from '../../platform/translate';
import { maySee } from './contact';
import type { Blocker, Viewer } from './contact';
import type { UserRow } from './users';

export const NAME_COLUMNS = [
  'first_name',
  'last_name',
  'nickname',
  'avatar',
  'banned_at',
  'class_id',
] as const;

/** Each column may be null, because the row may come from an outer join. */
export type Named = { [Column in (typeof NAME_COLUMNS)[number]]: UserRow[Column] | null };

/**
 * A user's default avatar comes from their random id, so it needs no storing. This count is fixed, so that adding
 * an avatar changes nobody's.
 */
const DRAWN_FROM = 12;
const firstAvatar = (id: string): AvatarName => AVATARS[(parseInt(id.slice(-4), 16) || 0) % DRAWN_FROM]!;

/** Returns the nickname, or else the first name and an initial. */
export const chosenNameOf = (user: Pick<Named, 'nickname' | 'first_name' | 'last_name'>): string =>
  user.nickname ?? publicNameOf(user.first_name ?? '', user.last_name ?? '');

/** Returns the name that is shown in place of one that an admin has reset, or that the reader has blocked. */
export const neutralNameIn = (language: Language): string => translator(language)('common:neutralName');

/** Someone who is suspended has an empty name, like someone who is deleted. */
function nameSeenBy(viewer: Viewer, id: string, user: Named): string {
  const name = chosenNameOf(user);
  switch (maySee(viewer, { id, banned_at: user.banned_at })) {
    case 'wholeName':
      return user.nickname ?? fullNameOf(user.first_name ?? '', user.last_name ?? '');
    case 'publicName':
      return name;
    case 'neutralName':
      return name && neutralNameIn((viewer as Blocker).language);
    case 'nothing':
      return '';
  }
}

export const personOf = (userId: string, user: Named, viewer: Viewer = 'anyone'): Person => ({
  userId,
  fullName: nameSeenBy(viewer, userId, user),
  avatar: user.avatar ?? firstAvatar(userId),
});

/** Returns the name for invites and notifications, which leave out the initial. */
export const shortNameOf = (user: Pick<UserRow, 'id' | 'nickname' | 'first_name' | 'banned_at'>): string =>
  maySee('anyone', user) === 'nothing' ? '' : (user.nickname ?? user.first_name);
