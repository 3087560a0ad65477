import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { isOnline } from '../lib/network';
import { useStore } from '../lib/store';
import { Notice } from './Notice';

export function ListLoading({ rows = 4 }: { rows?: number }): ReactNode {
  const { t } = useTranslation('protected');
  return (
    <div role="status" className="card grid gap-4 p-5">
      <p className="text-muted">{t('loading')}</p>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="flex items-center gap-3">
          <span className="skeleton size-10 rounded-full" />
          <span className="skeleton h-4 grow" />
        </div>
      ))}
    </div>
  );
}

/** This notice retries by itself when the network returns. */
export function LoadFailed({ text, onRetry }: { text: string; onRetry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const online = useStore(isOnline);
  useEffect(() => isOnline.subscribe(() => isOnline.get() && onRetry()), [onRetry]);
  const retry = (
    <button type="button" className="btn btn-small" onClick={() => void onRetry()}>
      {t('retry')}
    </button>
  );
  return (
    <Notice tone="bad" action={retry}>
      {text} {!online && t('offline.title')}
    </Notice>
  );
}
