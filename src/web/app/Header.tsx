import { Bell, LogOut, Menu, Moon, Sun, Tv, User, Users, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router';
import { useSiteName } from '../lib/i18n';
import { hasUnread } from '../lib/live';
import { useUser } from '../lib/session';
import { useStore } from '../lib/store';
import { toggleTheme } from '../lib/theme';
import { Disc } from '../ui/Disc';
import { confirmAndLogOut } from '../ui/confirm-log-out';
import { LanguageSwitch } from './LanguageSwitch';

const FOR_EVERYONE = { home: '/', games: '/games', about: '/about', contact: '/contact' };
const FOR_PLAYERS = {
  puzzles: '/puzzles',
  leaderboard: '/leaderboard',
  rewards: '/rewards',
};

const ITEM =
  'relative flex min-h-12 items-center gap-3 rounded-xl px-3 text-muted hover:text-ink aria-[current=page]:bg-sunken aria-[current=page]:font-bold aria-[current=page]:text-ink dark:aria-[current=page]:bg-surface lg:min-h-11 lg:px-2 lg:whitespace-nowrap xl:px-2.5';
const ICON_ITEM = `${ITEM} lg:w-11 lg:shrink-0 lg:justify-center lg:px-0!`;

const UnreadDot = (): ReactNode => (
  <span className="absolute end-1.5 top-1.5 size-3 rounded-full border-2 border-page bg-bad" />
);

function AccountItems({ isUnread }: { isUnread: boolean }): ReactNode {
  const { t } = useTranslation('layout');

  return (
    <>
      <NavLink
        to="/notifications"
        title={t('nav.notifications')}
        className={`${ICON_ITEM} ${isUnread ? 'unread-pulse' : ''}`}
      >
        <Bell />
        <span className="lg:sr-only">{t('nav.notifications')}</span>
        {isUnread && <span className="sr-only">{t('unread')}</span>}
        {isUnread && <UnreadDot />}
      </NavLink>
      <NavLink to="/watch" title={t('nav.watch')} className={ICON_ITEM}>
        <Tv />
        <span className="lg:sr-only">{t('nav.watch')}</span>
      </NavLink>
      <NavLink to="/friends" title={t('nav.friends')} className={ICON_ITEM}>
        <Users />
        <span className="lg:sr-only">{t('nav.friends')}</span>
      </NavLink>
      <NavLink to="/profile" title={t('nav.profile')} className={ICON_ITEM}>
        <User />
        <span className="lg:sr-only">{t('nav.profile')}</span>
      </NavLink>
      <button
        type="button"
        title={t('logout')}
        className={ICON_ITEM}
        onClick={() => void confirmAndLogOut(t)}
      >
        <LogOut className="rtl:-scale-x-100" />
        <span className="lg:sr-only">{t('logout')}</span>
      </button>
    </>
  );
}

export function Header(): ReactNode {
  const { t } = useTranslation('layout');
  const user = useUser();
  const isUnread = useStore(hasUnread) && user !== null;
  const [isOpen, setOpen] = useState(false);
  const header = useRef<HTMLElement>(null);
  const menuButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void =>
      setOpen(header.current?.contains(target as Node) ?? false);
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      menuButton.current?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <header ref={header} className="fixed inset-x-0 top-0 z-30 h-(--header) border-b border-line bg-page">
      <div className="container-page flex h-full items-center gap-2 max-sm:px-3">
        <Link
          to="/"
          className="me-auto flex min-h-11 min-w-0 items-center gap-2 text-[length:min(1.5rem,7.5vw)] font-bold lg:me-0 xl:me-3"
          onClick={() => setOpen(false)}
        >
          <Disc color="red" className="size-8 shrink-0" />
          <bdi className="truncate">{useSiteName()}</bdi>
        </Link>

        <button
          ref={menuButton}
          type="button"
          aria-label={t('menu')}
          aria-expanded={isOpen}
          aria-controls="site-menu"
          className="btn btn-icon relative order-last lg:hidden noscript:hidden"
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <X /> : <Menu />}
          {isUnread && !isOpen && <UnreadDot />}
        </button>

        <nav
          id="site-menu"
          aria-label={t('mainNavigation')}
          className={`inset-x-0 top-full flex grow gap-1 max-lg:absolute max-lg:max-h-[calc(100dvh-var(--header))] max-lg:flex-col max-lg:overflow-y-auto max-lg:border-y max-lg:border-line max-lg:bg-page max-lg:p-3 max-lg:shadow-float lg:items-center lg:max-xl:gap-0 ${isOpen ? '' : 'max-lg:hidden'}`}
          onClick={() => setOpen(false)}
        >
          {Object.entries({ ...FOR_EVERYONE, ...(user && FOR_PLAYERS) }).map(([name, path]) => (
            <NavLink key={name} to={path} end={path === '/'} className={ITEM}>
              {t(`nav.${name}`)}
            </NavLink>
          ))}
          <span className="my-1 border-t border-line lg:grow lg:border-0" />
          {user ? (
            <AccountItems isUnread={isUnread} />
          ) : (
            <Link to="/login" data-visitors-only className="btn btn-primary btn-small px-4">
              {t('login')}
            </Link>
          )}
        </nav>

        <LanguageSwitch />
        <button type="button" className="btn btn-icon noscript:hidden" onClick={toggleTheme}>
          <Moon className="dark:hidden" />
          <Sun className="not-dark:hidden" />
          <span className="sr-only dark:hidden">{t('darkTheme')}</span>
          <span className="sr-only not-dark:hidden">{t('lightTheme')}</span>
        </button>
      </div>
    </header>
  );
}
