import { createElement, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useLanguage, useTranslation } from '../lib/i18n';
import { ParamsContext, useLocation } from '../lib/router';
import { useHydrated, useServedInvite } from '../lib/site';
import { Loading } from '../ui/Loading';
import { LoadFailure } from './ErrorScreens';
import { VisitorsOnly, PlayersOnly } from './guards';
import { loadNextPage, loadPage, propsOf, readyPage } from './pages';
import { reloadIfThatHelps } from './recovery';
import { isDrawnByServer, paramsOf } from './routes';
import type { Route } from './routes';

/** Fetches a route's code and strings while its guard asks the server, and shows the page when both are done. */
function LoadedPage({ route }: { route: Route }): ReactNode {
  const { i18n } = useTranslation();
  const [, setLoadedIn] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  const page = readyPage(i18n, route);
  const language = useLanguage();
  const { pathname } = useLocation();

  useEffect(() => {
    if (page) return;
    loadPage(i18n, route).then(
      () => setLoadedIn(language),
      async () => setFailed(!(await reloadIfThatHelps())),
    );
  }, [i18n, language, page, route]);

  useEffect(() => loadNextPage(route), [route]);

  if (hasFailed) return <LoadFailure />;

  const content = page ? (
    <ParamsContext value={paramsOf(route, pathname)}>{createElement(page, propsOf(route))}</ParamsContext>
  ) : (
    <Loading />
  );
  if (route.access === 'players') return <PlayersOnly route={route}>{content}</PlayersOnly>;
  return route.access === 'visitors' ? <VisitorsOnly route={route}>{content}</VisitorsOnly> : content;
}

function NeedsScripts({ route }: { route: Route }): ReactNode {
  const { t } = useTranslation('protected');
  if (useHydrated()) return <LoadedPage route={route} />;
  return (
    <>
      <noscript>
        <p className="p-8 text-center text-lg">{t('needsScripts')}</p>
      </noscript>
      <Loading />
    </>
  );
}

export function RoutePage({ route }: { route: Route }): ReactNode {
  const invite = useServedInvite();
  return isDrawnByServer(route, invite) ? <LoadedPage route={route} /> : <NeedsScripts route={route} />;
}
