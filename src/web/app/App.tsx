import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { I18nContext, useTranslation } from '../lib/i18n';
import type { I18n } from '../lib/i18n';
import { matchRoutePath } from '../lib/live';
import { PageVisit } from '../lib/page-visit';
import { useLocation } from '../lib/router';
import { useUser } from '../lib/session';
import { SiteContext, useHydrated } from '../lib/site';
import type { Site } from '../lib/site';
import { useStore } from '../lib/store';
import { BottomTabs } from './BottomTabs';
import { ErrorBoundary } from './ErrorScreens';
import { Footer } from './Footer';
import { Header } from './Header';
import { Overlays } from './Overlays';
import { useRouteEffects } from './route-effects';
import { RoutePage } from './RoutePage';
import { findRoute, isBoardPage } from './routes';

/** Shows what the boot script hid as wrong for this visitor. It is apart so that the page is not drawn twice. */
function Reveal(): null {
  const isHydrated = useHydrated();
  useEffect(() => {
    if (!isHydrated) return;
    delete document.documentElement.dataset.signedIn;
    delete document.documentElement.dataset.otherLanguage;
  }, [isHydrated]);
  return null;
}

function Layout(): ReactNode {
  const { t } = useTranslation('layout');
  const { pathname } = useLocation();
  const user = useUser();
  const found = findRoute(pathname);
  const route = (user && found.forPlayers) ?? found;
  const matchRoute = useStore(matchRoutePath);
  const titledRoute = route.name === 'match' && matchRoute ? findRoute(matchRoute) : route;
  useRouteEffects(titledRoute);

  return (
    <div className="flex min-h-svh flex-col pb-(--bottom-tabs)">
      <a href="#content" className="btn btn-primary fixed start-2 top-1 z-50 not-focus:sr-only">
        {t('skip')}
      </a>
      <Header route={titledRoute} />
      <main id="content" tabIndex={-1} className="grow pt-(--header)">
        <ErrorBoundary key={pathname}>
          <PageVisit>
            <RoutePage route={route} />
          </PageVisit>
        </ErrorBoundary>
      </main>
      <Overlays route={route} />
      <Footer />
      {user && !isBoardPage(route) && route.name !== 'invite' && <BottomTabs />}
      <Reveal />
    </div>
  );
}

export function App({ site, i18n }: { site: Site; i18n: I18n }): ReactNode {
  const language = useStore(i18n.language);
  const translation = useMemo(() => ({ i18n, language }), [i18n, language]);
  return (
    <SiteContext value={site}>
      <I18nContext value={translation}>
        <Layout />
      </I18nContext>
    </SiteContext>
  );
}
