import { useEffect, useEffectEvent, useRef } from 'react';
import { useLanguage, useTranslation } from '../lib/i18n';
import { turnsWaiting } from '../lib/live';
import { withState } from '../lib/navigation';
import { useNavigate } from '../lib/page-visit';
import { useLocation } from '../lib/router';
import { rereadSession, sessionEnd } from '../lib/session';
import { useSettings } from '../lib/site';
import { useStore } from '../lib/store';
import { dismissDialogs } from '../ui/dialogs';
import { metaOf } from './meta';
import type { Route } from './routes';

/** Focuses the page's heading as soon as it has one, unless the visitor or the page has moved focus first. */
function focusHeading(): () => void {
  const main = document.querySelector('main');
  if (!main) return () => undefined;
  const observer = new MutationObserver(() => attempt());
  const attempt = (): void => {
    const heading = main.querySelector('h1');
    if (!heading) return;
    observer.disconnect();
    heading.tabIndex = -1;
    if (document.activeElement === main) heading.focus({ preventScroll: true });
  };
  if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  observer.observe(main, { childList: true, subtree: true });
  attempt();
  return () => observer.disconnect();
}

/** What a browser does by itself on a page load, done for a route change. */
export function useRouteEffects(route: Route): void {
  const { t } = useTranslation();
  const { pathname, isReturn } = useLocation();
  const navigate = useNavigate();
  const { title, description } = metaOf(t, route, useLanguage(), useSettings());
  const turns = useStore(turnsWaiting);

  useEffect(() => {
    document.title = turns ? `(${turns}) ${title}` : title;
    document.querySelector('meta[name="description"]')?.setAttribute('content', description);
  }, [title, description, turns]);

  // After Back the browser restores the place on the page by itself.
  const scrollToStart = useEffectEvent(() => isReturn || window.scrollTo(0, 0));
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    rereadSession();
    scrollToStart();
    return focusHeading();
  }, [pathname]);

  useEffect(() => {
    window.addEventListener('popstate', dismissDialogs);
    return () => window.removeEventListener('popstate', dismissDialogs);
  }, []);

  // Pages for players have their guard do this, and the login pages are already there.
  const onSessionEnd = useEffectEvent(() => {
    const reason = sessionEnd.get();
    if (!reason || route.access === 'players' || route.access === 'visitors') return;
    // A device link is itself a way to log in.
    if (route.name === 'deviceLink') return;
    navigate('/login', withState(reason === 'expired' ? { from: pathname } : {}));
  });
  useEffect(() => sessionEnd.subscribe(() => onSessionEnd()), []);
}
