import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { useUser } from '../lib/session';
import type { Support } from './browser';

/** Says why this browser cannot be pushed to, and what would change that. */
export function WhyNoPush({ support }: { support: Exclude<Support, 'available'> }): ReactNode {
  const { t } = useTranslation('personality');
  const isGuest = useUser()?.isGuest;
  if (support !== 'needsHomeScreen') return <p className="text-muted">{t(`push.${support}`)}</p>;
  // The installed site may not share Safari's storage, and a guest has no password to log in with there.
  const steps = [...(isGuest ? ['signUp'] : []), 'share', 'add', 'open'];
  return (
    <>
      <p className="text-muted">{t('push.homeScreen.why')}</p>
      <ol className="grid list-decimal gap-1 ps-6">
        {steps.map((step) => (
          <li key={step}>{t(`push.homeScreen.${step}`)}</li>
        ))}
      </ol>
    </>
  );
}
