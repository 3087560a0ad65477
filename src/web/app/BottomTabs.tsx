import { Gamepad2, House, Trophy, Tv, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import type { StoredUser } from '../lib/session';

/** A phone's way around, within reach of a thumb. */
export function BottomTabs({ user }: { user: StoredUser }): ReactNode {
  const { t } = useTranslation('layout');
  const tabs = [
    ['home', '/', House],
    ['games', '/games', Gamepad2],
    ['leaderboard', '/leaderboard', Trophy],
    user.isGuest ? (['watch', '/watch', Tv] as const) : (['friends', '/friends', Users] as const),
    ['profile', '/profile', User],
  ] as const;
  return (
    <nav aria-label={t('tabs.label')} className="bottom-tabs">
      {tabs.map(([name, path, Icon]) => (
        <NavLink
          key={name}
          to={path}
          end={path === '/'}
          className="group grid min-w-0 flex-1 grid-cols-1 content-center justify-items-center text-[length:min(0.75rem,3.6vw)] text-muted -outline-offset-3 aria-[current=page]:font-bold aria-[current=page]:text-brand"
        >
          <span className="rounded-full px-4 py-1 group-aria-[current=page]:bg-brand/15">
            <Icon />
          </span>
          {t(`tabs.${name}`)}
        </NavLink>
      ))}
    </nav>
  );
}
