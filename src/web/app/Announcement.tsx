import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Language } from '../../protocol/constants';
import { useLanguage, useTranslation } from '../lib/i18n';
import { saved } from '../lib/storage';

/** The host's announcement stays until it is put away. It comes back only if its words change. */
export default function Announcement({ texts }: { texts: Record<Language, string> }): ReactNode {
  const { t } = useTranslation('layout');
  const language = useLanguage();
  const [dismissed, setDismissed] = useState(() => saved.get('announcement'));
  const words = texts.en + texts.ar;
  if (dismissed === words) return null;

  function dismiss(): void {
    saved.set('announcement', words);
    setDismissed(words);
    document.getElementById('content')?.focus({ preventScroll: true });
  }

  return (
    <aside
      aria-label={t('announcement.label')}
      className="rise flex items-center rounded-2xl bg-brand ps-4 text-on-brand shadow-float"
    >
      <p dir="auto" className="min-w-0 grow py-2 text-sm font-bold wrap-anywhere">
        {texts[language]}
      </p>
      <button
        type="button"
        aria-label={t('announcement.dismiss')}
        className="grid size-11 shrink-0 place-items-center rounded-2xl -outline-offset-4 outline-on-brand"
        onClick={dismiss}
      >
        <X />
      </button>
    </aside>
  );
}
