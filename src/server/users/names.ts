// How a user appears to others. Children play here, so the whole of a real name is only for its owner and for admins.
import { AVATARS } from '../../protocol/avatars';
import type { AvatarName } from '../../protocol/avatars';
import type { Language } from '../../protocol/constants';
import type { Person } from '../../protocol/http';
import { publicNameOf } from '../../protocol/public-name';
import { translator } from '../platform/translate';
import type { UserRow } from './users';

export const NAME_COLUMNS = ['first_name', 'last_name', 'nickname', 'avatar', 'banned_at'] as const;

/** Each may be null, as it is from an outer join. */
export type Named = { [Column in (typeof NAME_COLUMNS)[number]]: UserRow[Column] | null };

/** Ids are random, so this is a draw that needs no storing. It is fixed, so that adding an avatar changes nobody's. */
const DRAWN_FROM = 12;
const firstAvatar = (id: string): AvatarName => AVATARS[(parseInt(id.slice(-4), 16) || 0) % DRAWN_FROM]!;

/** The nickname, or else the first name and an initial. */
export const chosenNameOf = (user: Pick<Named, 'nickname' | 'first_name' | 'last_name'>): string =>
  user.nickname ?? publicNameOf(user.first_name ?? '', user.last_name ?? '');

/** While someone is suspended they have no name, like someone who is deleted. */
export const personOf = (userId: string, user: Named): Person => ({
  userId,
  fullName: user.banned_at === null ? chosenNameOf(user) : '',
  avatar: user.avatar ?? firstAvatar(userId),
});

/** For invites and notifications, which do without the last name. */
export const shortNameOf = (user: Pick<UserRow, 'nickname' | 'first_name' | 'banned_at'>): string =>
  user.banned_at === null ? (user.nickname ?? user.first_name) : '';

/** What a player is called in place of a name that has been taken away, or that the reader has chosen not to see. */
export const neutralNameIn = (language: Language): string => translator(language)('common:neutralName');
