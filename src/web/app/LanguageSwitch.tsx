import type { ReactNode } from 'react';
import { call } from '../lib/api';
import { switchLanguage, useLanguage, useTranslation } from '../lib/i18n';
import { useNavigate } from '../lib/page-visit';
import { useLocation } from '../lib/router';
import { currentUser } from '../lib/session';
import { toast } from '../ui/toasts';
import type { Route } from './routes';

const OWN_NAMES = { en: 'English', ar: 'العربية' };

export function LanguageSwitch({ route }: { route: Route }): ReactNode {
  const { t, i18n } = useTranslation();
  const location = useLocation();
  const navigate = useNavigate();
  const other = useLanguage() === 'ar' ? 'en' : 'ar';

  async function change(): Promise<void> {
    // Left in the address, `lng` would undo the choice at the next reload. It goes now, while this is still the page.
    const query = new URLSearchParams(location.search);
    if (query.has('lng')) {
      query.delete('lng');
      navigate(`?${query}`, { replace: true, state: location.state });
    }
    try {
      await switchLanguage(i18n, other, route.namespaces);
    } catch {
      return toast(t('errors.NETWORK'), 'bad');
    }
    if (currentUser.get()) call('PUT /users/language', { body: { language: other } }).catch(() => undefined);
  }

  // One word is not worth the download of another font.
  const look = `btn btn-small shrink-0 text-[length:min(0.875rem,4vw)] max-sm:px-2 ${other === 'ar' ? 'font-[Arial,sans-serif]' : ''}`;
  return (
    <>
      <button type="button" lang={other} className={`${look} noscript:hidden`} onClick={() => void change()}>
        {OWN_NAMES[other]}
      </button>
      <noscript>
        <a href={`?lng=${other}`} lang={other} className={look}>
          {OWN_NAMES[other]}
        </a>
      </noscript>
    </>
  );
}
