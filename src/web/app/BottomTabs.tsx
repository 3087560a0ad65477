import { CalendarCheck, Gamepad2, House, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { NavLink } from '../lib/router';

const TABS = [
  ['home', '/', House],
  ['games', '/games', Gamepad2],
  ['today', '/today', CalendarCheck],
  ['friends', '/friends', Users],
  ['profile', '/profile', User],
] as const;

/** A phone's way around, within reach of a thumb. */
export function BottomTabs(): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <nav aria-label={t('tabs.label')} className="bottom-tabs">
      {TABS.map(([name, path, Icon]) => (
        <NavLink
          key={name}
          to={path}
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
