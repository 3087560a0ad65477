import { Bell, Menu, Moon, Sun, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSiteName, useTranslation } from '../lib/i18n';
import { hasUnread } from '../lib/live';
import { Link, NavLink } from '../lib/router';
import { useUser } from '../lib/session';
import { useStore } from '../lib/store';
import { toggleTheme } from '../lib/theme';
import { AccountItems, AccountMenu, PointsAndAvatar } from './AccountMenu';
import { LanguageSwitch } from './LanguageSwitch';
import { Logo } from './Logo';
import { isBoardPage } from './routes';
import type { Route } from './routes';
import { useMenu } from './use-menu';

const FIRST = { home: '/', games: '/games' };
const FOR_PLAYERS = { today: '/today', leaderboard: '/leaderboard', rewards: '/rewards' };
const LAST = { about: '/about', contact: '/contact' };

const ITEM = 'menu-item lg:min-h-11 lg:px-2 lg:whitespace-nowrap xl:px-2.5';

/** A name is never cut off. One with more characters than each of these is set smaller, and wraps. */
const SHORT_NAME = 5;
const MEDIUM_NAME = 16;

const UnreadDot = (): ReactNode => (
  <span className="absolute end-1.5 top-1.5 size-3 rounded-full border-2 border-page bg-bad" />
);

function NotificationsLink({ isUnread }: { isUnread: boolean }): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <NavLink
      to="/notifications"
      title={t('nav.notifications')}
      className={`${ITEM} lg:w-11 lg:shrink-0 lg:justify-center lg:px-0! ${isUnread ? 'unread-pulse' : ''}`}
    >
      <Bell />
      <span className="lg:sr-only">{t('nav.notifications')}</span>
      {isUnread && <span className="sr-only">{t('unread')}</span>}
      {isUnread && <UnreadDot />}
    </NavLink>
  );
}

export function Header({ route }: { route: Route }): ReactNode {
  const { t } = useTranslation('layout');
  const user = useUser();
  const isUnread = useStore(hasUnread) && user !== null;
  const { isOpen, setOpen, box, button } = useMenu<HTMLElement>();
  const isAtBoard = isBoardPage(route);
  const name = useSiteName();
  const isCrowded = name.length > SHORT_NAME;
  const themeSwitch = (
    <button type="button" className="btn btn-icon noscript:hidden" onClick={toggleTheme}>
      <Moon className="dark:hidden" />
      <Sun className="not-dark:hidden" />
      <span className="sr-only dark:hidden">{t('darkTheme')}</span>
      <span className="sr-only not-dark:hidden">{t('lightTheme')}</span>
    </button>
  );

  return (
    <header ref={box} className="fixed inset-x-0 top-0 z-30 h-(--header) border-b border-line bg-page">
      <div className="container-page flex h-full items-center gap-2 max-sm:gap-1 max-sm:px-2.5">
        <Link
          to="/"
          className="me-auto flex min-h-11 min-w-0 items-center gap-1.5 text-[length:min(1.5rem,5.8vw)] font-bold lg:me-0 xl:me-3"
          onClick={() => setOpen(false)}
        >
          <Logo className="size-7 shrink-0 sm:size-8" />
          <bdi
            className={`min-w-0 leading-[1.15] wrap-anywhere ${name.length > MEDIUM_NAME ? 'long-name' : isCrowded ? 'medium-name' : ''}`}
          >
            {name}
          </bdi>
        </Link>

        <button
          ref={button}
          type="button"
          aria-label={t('menu')}
          aria-expanded={isOpen}
          aria-controls="site-menu"
          className={`btn relative order-last lg:hidden noscript:hidden ${user ? 'btn-small shrink-0 gap-1 rounded-full px-1' : 'btn-icon'}`}
          onClick={() => setOpen(!isOpen)}
        >
          {user && <PointsAndAvatar user={user} />}
          {isOpen ? <X className={user ? 'size-4' : ''} /> : <Menu className={user ? 'size-4' : ''} />}
          {isUnread && !isOpen && <UnreadDot />}
        </button>

        <nav
          id="site-menu"
          aria-label={t('mainNavigation')}
          className={`inset-x-0 top-full flex grow gap-1 max-lg:absolute max-lg:max-h-[calc(100dvh-var(--header))] max-lg:grid-cols-[repeat(auto-fill,minmax(min(8.75rem,100%),1fr))] max-lg:overflow-y-auto max-lg:border-y max-lg:border-line max-lg:bg-page max-lg:p-3 max-lg:shadow-float lg:items-center lg:max-xl:gap-0 ${isOpen ? 'max-lg:grid' : 'max-lg:hidden'}`}
          onClick={() => setOpen(false)}
        >
          {(isAtBoard || isCrowded) && (
            // The menu stays open, so that a switch keeps the focus.
            <div
              className="col-span-full flex justify-end gap-2 lg:hidden"
              onClick={(event) => event.stopPropagation()}
            >
              {isAtBoard && <LanguageSwitch route={route} />}
              {themeSwitch}
            </div>
          )}
          {Object.entries({ ...FIRST, ...(user && FOR_PLAYERS), ...LAST }).map(([name, path]) => (
            <NavLink key={name} to={path} className={ITEM}>
              {t(`nav.${name}`)}
            </NavLink>
          ))}
          <span className="col-span-full my-1 border-t border-line lg:grow lg:border-0" />
          {user ? (
            <>
              <NotificationsLink isUnread={isUnread} />
              <div className="contents lg:hidden">
                <AccountItems user={user} />
              </div>
            </>
          ) : (
            <Link to="/login" data-visitors-only className="btn btn-primary btn-small col-span-full px-4">
              {t('login')}
            </Link>
          )}
        </nav>

        <div className={isAtBoard ? 'hidden lg:contents' : 'contents'}>
          <LanguageSwitch route={route} />
          <div className={isCrowded ? 'hidden lg:contents' : 'contents'}>{themeSwitch}</div>
        </div>
        {user && <AccountMenu user={user} />}
      </div>
    </header>
  );
}
