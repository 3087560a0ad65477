import type { GameType } from '../../games/catalog';
import type { AvatarName } from '../../protocol/avatars';
import type { User } from '../../protocol/http';
import type { OwnSuspension } from '../../protocol/http/call';
import type { BoardStyle } from '../../protocol/unlocks';
import { saved, savedForTab } from './storage';
import { Store, useStore } from './store';

export interface StoredUser {
  id: string;
  name: string;
  email: string;
  image: string | null;
  isAdmin: boolean;
  score: number;
  nickname: string | null;
  avatar: AvatarName | null;
  isGuest: boolean;
  firstName: string;
  pendingEmail?: string;
  boardStyle?: BoardStyle;
  /** Only a pupil has a class. */
  classId?: string;
  openGames?: GameType[];
}

export const shownNameOf = ({ nickname, name }: StoredUser): string => nickname ?? name;

/** It is set only while both an access token and a user are stored. */
export const currentUser = new Store<StoredUser | null>(null);
export const useUser = (): StoredUser | null => useStore(currentUser);
export const useIsPupil = (): boolean => Boolean(useUser()?.classId);

/** Why this tab's last login ended, until the next begins. */
export const sessionEnd = new Store<'logout' | 'expired' | null>(null);

/** What the server last said of a suspension, until the player has read it. */
export const suspension = new Store<OwnSuspension | null>(null);

/** The refresh token of the login that the server last vouched for. Asking once spares a wait on every page. */
export const checkedLogin = new Store<string | null | undefined>(undefined);

/** This avoids crypto.randomUUID, which plain http lacks. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('');

export function rereadSession(): void {
  const stored = saved.get('accessToken') ? saved.getJson('user') : null;
  const user = stored && typeof stored === 'object' ? (stored as StoredUser) : null;
  if (JSON.stringify(user) !== JSON.stringify(currentUser.get())) currentUser.set(user);
}

export function saveUser(user: User): void {
  const { id, fullName, firstName, lastName, email, image, isAdmin, score, nickname, avatar, isGuest } = user;
  const name = fullName || `${firstName} ${lastName}`.trim() || 'User';
  saved.set(
    'user',
    JSON.stringify({
      id,
      name,
      email,
      image,
      isAdmin,
      score,
      nickname,
      avatar,
      isGuest,
      firstName,
      pendingEmail: user.pendingEmail,
      boardStyle: user.boardStyle,
      classId: user.classId,
      openGames: user.openGames,
    } satisfies StoredUser),
  );
  saved.set('userId', id);
  rereadSession();
}

export function beginSession(login: User & { accessToken: string; refreshToken: string }): void {
  saved.set('refreshToken', login.refreshToken);
  saved.set('accessToken', login.accessToken);
  saved.remove('sessionExpired');
  sessionEnd.set(null);
  checkedLogin.set(login.refreshToken);
  saveUser(login);
}

/** A card's login on a shared computer lasts only as long as this cookie. */
export const SITTING_COOKIE = 'sitting=1';

/** These keys belong to the computer, or end in the id of the player whose they are. */
const KEPT = /^(theme|language|analytics|pendingLogouts|(offline|lessons|analysis).*\w{24})$/;

function forgetPupil(id: string): void {
  saved.remove(...saved.keys().filter((key) => key.includes(id) || !KEPT.test(key)), 'sharedBy');
  savedForTab.remove(...savedForTab.keys());
}

export function endSession(reason: 'logout' | 'expired'): void {
  if (reason === 'logout' || suspension.get()) saved.remove('sessionExpired');
  else if (saved.get('accessToken')) saved.set('sessionExpired', 'true');
  saved.remove('accessToken', 'refreshToken', 'user');
  const pupilId = saved.get('sharedBy');
  if (pupilId) forgetPupil(pupilId);
  saved.set('userId', randomId());
  sessionEnd.set(reason);
  rereadSession();
}

/** The specification's stored user has only the first six fields. The rest are stored blank, until the server is asked. */
function completeStoredUser(): void {
  const user = saved.getJson('user');
  if (!user || typeof user !== 'object' || 'firstName' in user) return;
  saved.set('user', JSON.stringify({ nickname: null, avatar: null, isGuest: false, firstName: '', ...user }));
}

export function watchSession(): void {
  completeStoredUser();
  if (!saved.get('userId')) saved.set('userId', randomId());
  rereadSession();
  suspension.set(savedForTab.getJson('suspension') as OwnSuspension | null);
  window.addEventListener('storage', rereadSession);
}
