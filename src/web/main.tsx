import { startTransition } from 'react';
import { flushSync } from 'react-dom';
import { directionOf } from '../protocol/constants';
import type { Language } from '../protocol/constants';
import { App } from './app/App';
import { reloadHomeIfOutdated } from './app/kept-home';
import { loadPage, readyPage } from './app/pages';
import { SHELL_NAMESPACES, canonicalPathOf, findServedRoute, isDrawnByServer } from './app/routes';
import { I18n, loadStrings, rememberLanguage } from './lib/i18n';
import { finishLogouts, logOut } from './lib/log-out';
import { watchNetwork } from './lib/network';
import { allowPageTranslation } from './lib/page-translation';
import { Router } from './lib/router';
import { SITTING_COOKIE, currentUser, watchSession } from './lib/session';
import { readPageData } from './lib/site';
import { saved } from './lib/storage';
import { applySavedTheme } from './lib/theme';
import './styles/index.css';

const LONGEST_FONT_WAIT = 1000;

async function prepareForOffline(): Promise<void> {
  await navigator.serviceWorker.register('/sw.js');
  await navigator.serviceWorker.ready;
  (await import('./today/keep-in-step')).keepPuzzlesInStep();
}

async function start(): Promise<void> {
  reloadHomeIfOutdated();
  const data = readPageData();
  const html = document.documentElement;
  // The browser has been closed since a pupil used it, so whoever is here now needs their own card.
  if (saved.get('sharedBy') && !document.cookie.includes(SITTING_COOKIE)) {
    logOut();
    if (location.pathname === '/') history.replaceState(null, '', '/card');
  }
  // The boot script has chosen the language. It may not be the one the server could guess.
  const wanted = html.lang as Language;
  let i18n = new I18n(wanted, { [data.language]: data.strings });
  try {
    await loadStrings(i18n, wanted, SHELL_NAMESPACES);
    // A link's language is kept only for someone who has not chosen their own.
    const isFromLink = new URLSearchParams(location.search).has('lng');
    if (isFromLink ? !saved.get('language') : wanted !== data.language) rememberLanguage(wanted);
  } catch {
    Object.assign(html, { lang: data.language, dir: directionOf(data.language) });
    i18n = new I18n(data.language, i18n.resources);
  }
  watchSession();
  const served = findServedRoute(location.pathname, data.invite);
  const route = (currentUser.get() && served.forPlayers) ?? served;
  // A failure is met again, and shown, by the route itself.
  if (route.access === 'public' || route.access === 'open')
    await loadPage(i18n, route).catch(() => undefined);

  watchNetwork();
  finishLogouts();
  applySavedTheme();
  window.addEventListener('storage', applySavedTheme);

  const { createRoot, hydrateRoot } = await import('./app/mount');
  const root = document.getElementById('root')!;
  allowPageTranslation(root);
  const app = (
    <Router>
      <App site={data} i18n={i18n} />
    </Router>
  );
  // Any other page is only the frame, which is quicker to draw afresh than to take over and then fill.
  const matchesHtml =
    isDrawnByServer(route, data.invite) &&
    i18n.language.get() === data.language &&
    canonicalPathOf(route) === data.path &&
    readyPage(i18n, route);
  if (!matchesHtml) createRoot(root).render(app);
  // As a transition, React takes a long page over in slices, and a slow phone stays responsive meanwhile.
  else if (route.access === 'public') startTransition(() => void hydrateRoot(root, app));
  else flushSync(() => hydrateRoot(root, app));

  // The longer the page took to get here, the longer its fonts would hold up a quick tap.
  setTimeout(() => delete html.dataset.fontsWait, Math.min(performance.now(), LONGEST_FONT_WAIT));
  // Later, so that its downloads never compete with the page's. Plain http has no service workers.
  if (import.meta.env.PROD) setTimeout(() => void prepareForOffline().catch(() => undefined), 2000);
}

void start();
