import { MessageCircle, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSiteName, useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { useOutsideLinks } from '../lib/share-links';
import { useSettings } from '../lib/site';
import { Logo } from './Logo';
import { askConsentAgain } from './consent';

const LINK =
  'inline-flex min-h-11 min-w-11 items-center gap-2 text-start text-muted underline-offset-4 hover:text-ink hover:underline';

export function Footer(): ReactNode {
  const { t } = useTranslation('layout');
  const site = useSiteName();
  const { analyticsId } = useSettings();
  const { messaging, social } = useOutsideLinks();
  return (
    <footer className="border-t border-line bg-sunken">
      <div className="container-page grid gap-x-12 gap-y-4 py-8 md:grid-cols-[1fr_auto]">
        <div>
          <p className="flex items-center gap-2 text-xl font-bold">
            <Logo className="size-6 shrink-0" />
            <bdi className="min-w-0 wrap-anywhere">{site}</bdi>
          </p>
          <p className="mt-2 max-w-xs text-muted">{t('footer.tagline')}</p>
        </div>
        <nav
          aria-label={t('footer.label')}
          className="grid grid-cols-2 items-start gap-x-10 sm:grid-cols-[auto_auto_auto]"
        >
          <div className="grid">
            <Link to="/about" className={LINK}>
              {t('nav.about')}
            </Link>
            <Link to="/contact" className={LINK}>
              {t('footer.support')}
            </Link>
          </div>
          <div className="grid">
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
          </div>
          <div className="grid max-sm:col-span-2">
            <a href={messaging.href} target="_blank" rel="noopener noreferrer" className={LINK}>
              <MessageCircle />
              {messaging.label}
            </a>
            <a href={social.href} target="_blank" rel="noopener noreferrer" className={LINK}>
              <Share2 />
              {social.label}
            </a>
          </div>
        </nav>
        <p className="text-sm wrap-anywhere text-muted md:col-span-2">{t('footer.rights', { site })}</p>
      </div>
    </footer>
  );
}
