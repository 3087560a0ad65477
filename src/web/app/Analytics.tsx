import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { useStore } from '../lib/store';
import { consent, giveConsent } from './consent';
import { canonicalPathOf } from './routes';
import type { Route } from './routes';

let dataLayer: unknown[] | undefined;
let previousPage = '';

function gtag(..._: unknown[]): void {
  // eslint-disable-next-line prefer-rest-params -- Google's script acts only on `arguments` objects.
  dataLayer?.push(arguments);
}

/** Every field that would default to the real address is overridden, so no token or room code is sent. */
function sendPageView(id: string, route: Route): void {
  const page = {
    page_location: location.origin + canonicalPathOf(route),
    page_referrer: previousPage,
    page_title: route.name,
  };
  previousPage = page.page_location;
  const isFirst = !dataLayer;
  Object.assign(window, { dataLayer: (dataLayer ??= []) });
  gtag('set', page);
  if (isFirst) {
    gtag('js', new Date());
    gtag('config', id, {
      send_page_view: false,
      allow_google_signals: false,
      allow_ad_personalization_signals: false,
    });
    const src = `https://www.googletagmanager.com/gtag/js?id=${id}`;
    document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
  }
  gtag('event', 'page_view', page);
}

/** This file is loaded only where the operator has set a measurement id. */
export default function Analytics({ id, route }: { id: string; route: Route }): ReactNode {
  const { t } = useTranslation('layout');
  const answer = useStore(consent);

  useEffect(() => {
    Object.assign(window, { [`ga-disable-${id}`]: answer !== 'yes' });
    if (answer === 'yes') sendPageView(id, route);
  }, [answer, id, route]);

  if (answer !== null) return null;
  return (
    <section aria-label={t('consent.change')} className="card rise grid gap-3 p-4 shadow-float">
      <p className="text-sm">
        {t('consent.question')}{' '}
        <Link to="/privacy-policy" className="font-bold text-brand underline">
          {t('pages.privacy.title')}
        </Link>
      </p>
      <div className="grid grid-cols-2 gap-3">
        {(['no', 'yes'] as const).map((choice) => (
          <button key={choice} type="button" className="btn btn-small" onClick={() => giveConsent(choice)}>
            {t(`consent.${choice}`)}
          </button>
        ))}
      </div>
    </section>
  );
}
