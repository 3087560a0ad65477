import type { ReactNode } from 'react';
import { useSiteName, useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { useIsPupil } from '../lib/session';
import { useOutsideLinks } from '../lib/share-links';
import { useSettings } from '../lib/site';
import { askConsentAgain } from './consent';

const LINK =
  'inline-flex min-h-11 min-w-11 items-center text-start text-muted underline-offset-4 hover:text-ink hover:underline';

export function Footer(): ReactNode {
  const { t } = useTranslation('layout');
  const site = useSiteName();
  const { analyticsId } = useSettings();
  const { messaging, social } = useOutsideLinks();
  // The site does not lead a pupil to social networks.
  const isPupil = useIsPupil();
  return (
    <footer className="border-t border-line bg-sunken">
      <div className="container-page flex flex-wrap items-center justify-between gap-x-10 gap-y-1 py-4 text-sm">
        <nav aria-label={t('footer.label')} className="flex flex-wrap gap-x-5">
          <Link to="/about" className={LINK}>
            {t('nav.about')}
          </Link>
          <Link to="/contact" className={LINK}>
            {t('footer.support')}
          </Link>
          <Link to="/privacy-policy" target="_blank" className={LINK}>
            {t('pages.privacy.title')}
          </Link>
          <Link to="/terms-of-use" target="_blank" className={LINK}>
            {t('pages.terms.title')}
          </Link>
          <a href="/licences.txt" target="_blank" className={LINK}>
            {t('footer.licences')}
          </a>
          {analyticsId && (
            <button type="button" className={LINK} onClick={askConsentAgain}>
              {t('consent.change')}
            </button>
          )}
          {!isPupil &&
            [messaging, social].map(({ href, label }, index) => (
              <a key={index} href={href} target="_blank" rel="noopener noreferrer" className={LINK}>
                {label}
              </a>
            ))}
        </nav>
        <p className="wrap-anywhere text-muted">{t('footer.rights', { site })}</p>
      </div>
    </footer>
  );
}
