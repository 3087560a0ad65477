import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';

export function Spinner({ className = 'size-5' }: { className?: string }): ReactNode {
  return (
    <span
      aria-hidden
      className={`inline-block shrink-0 animate-spin rounded-full border-3 border-current/25 border-t-current ${className}`}
    />
  );
}

export function Loading({ text }: { text?: string }): ReactNode {
  const { t } = useTranslation('protected');
  return (
    <div role="status" className="grid min-h-[calc(100svh-var(--header))] place-content-center px-4">
      <p className="appear-late grid justify-items-center gap-4 text-center text-muted">
        <Spinner className="size-10 text-brand" />
        {text ?? t('loading')}
      </p>
    </div>
  );
}
