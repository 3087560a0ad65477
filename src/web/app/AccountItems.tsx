import { GraduationCap, KeyRound, LogOut, Medal, Shield, Tv, User, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { NavLink } from '../lib/router';
import type { StoredUser } from '../lib/session';
import { changePupil } from '../ui/change-pupil';
import { confirmAndLogOut } from '../ui/confirm-log-out';

export function AccountItems({ user }: { user: StoredUser }): ReactNode {
  const { t } = useTranslation('layout');
  const items = [
    ['profile', '/profile', User],
    ...(user.isGuest ? [[user.pendingEmail ? 'confirm' : 'keep', '/register', UserPlus] as const] : []),
    ...(user.isGuest ? [['login', '/login', KeyRound] as const] : []),
    ...(user.classId ? [['class', `/groups/${user.classId}`, Users] as const] : []),
    ['friends', '/friends', Users],
    ['learn', '/learn', GraduationCap],
    ['tournaments', '/tournaments', Medal],
    ['watch', '/watch', Tv],
    ...(user.isAdmin ? [['admin', '/admin', Shield] as const] : []),
  ] as const;
  return (
    <>
      {items.map(([name, path, Icon]) => (
        <NavLink key={name} to={path} className="menu-item">
          <Icon />
          {t(`nav.${name}`)}
        </NavLink>
      ))}
      <button
        type="button"
        className="menu-item"
        onClick={() => void (user.classId ? changePupil(t) : confirmAndLogOut(t))}
      >
        <LogOut className="rtl:-scale-x-100" />
        {t(user.classId ? 'changePupil' : 'logout')}
      </button>
    </>
  );
}
