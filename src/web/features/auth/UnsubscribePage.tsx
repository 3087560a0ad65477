import { useState } from 'react';
import type { ReactNode } from 'react';
import { call, isApiError } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { useDelay } from '../../lib/timers';
import { LoadFailed } from '../../ui/ListStates';
import { Spinner } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { AuthCard } from './AuthCard';
import { useLinkToken } from './link-token';

/** The daily mail's link opens this page, which turns the mail off with no login and no second click. */
export default function UnsubscribePage(): ReactNode {
  const { t } = useTranslation('alerts');
  const token = useLinkToken();
  const [stage, setStage] = useState<'loading' | 'done' | 'invalid' | 'unreachable'>(
    token ? 'loading' : 'invalid',
  );

  useDelay(stage === 'loading' ? 0 : null, () => {
    call('POST /daily-mail/unsubscribe', { query: { token: token! } }).then(
      () => setStage('done'),
      (error) =>
        setStage(isApiError(error, 'INVALID_TOKEN', 'VALIDATION_FAILED') ? 'invalid' : 'unreachable'),
    );
  });

  return (
    <AuthCard title={t('layout:pages.unsubscribe.title')}>
      {stage === 'loading' && <Spinner className="size-6 text-brand" />}
      {stage === 'unreachable' && (
        <LoadFailed text={t('common:errors.NETWORK')} onRetry={() => setStage('loading')} />
      )}
      {(stage === 'done' || stage === 'invalid') && (
        <>
          <Notice tone={stage === 'done' ? 'good' : 'bad'}>{t(`unsubscribe.${stage}`)}</Notice>
          <Link to="/notifications" className="btn">
            {t('layout:nav.notifications')}
          </Link>
        </>
      )}
    </AuthCard>
  );
}
