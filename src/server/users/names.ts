// How a user appears to others. A nickname replaces the real name everywhere, since children play here.
import { AVATARS } from '../../protocol/avatars';
import type { AvatarName } from '../../protocol/avatars';
import type { Person } from '../../protocol/http';
import { fullNameOf } from '../../protocol/text';
import type { UserRow } from './users';

export const NAME_COLUMNS = ['first_name', 'last_name', 'nickname', 'avatar', 'banned_at'] as const;

/** Each may be null, as it is from an outer join. */
export type Named = { [Column in (typeof NAME_COLUMNS)[number]]: UserRow[Column] | null };

/** Ids are random, so this is a draw that needs no storing. It is fixed, so that adding an avatar changes nobody's. */
const DRAWN_FROM = 12;
const firstAvatar = (id: string): AvatarName => AVATARS[(parseInt(id.slice(-4), 16) || 0) % DRAWN_FROM]!;

export const chosenNameOf = (user: Pick<Named, 'nickname' | 'first_name' | 'last_name'>): string =>
  user.nickname ?? fullNameOf(user.first_name ?? '', user.last_name ?? '');

/** While someone is suspended they have no name, like someone who is deleted. */
export const personOf = (userId: string, user: Named): Person => ({
  userId,
  fullName: user.banned_at === null ? chosenNameOf(user) : '',
  avatar: user.avatar ?? firstAvatar(userId),
});

/** For invites and notifications, which do without the last name. */
export const shortNameOf = (user: Pick<UserRow, 'nickname' | 'first_name' | 'banned_at'>): string =>
  user.banned_at === null ? (user.nickname ?? user.first_name) : '';
