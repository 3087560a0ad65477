import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Login } from '../../../protocol/http';
import { confirmAndLogOut } from '../../ui/confirm-log-out';
import { describeFailure } from '../../lib/failure';
import { formatMoment } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { useSender } from '../../lib/use-sender';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { toast } from '../../ui/toasts';
import { Unconfirmed } from '../../ui/Unconfirmed';

export function Logins(): ReactNode {
  const { t } = useTranslation('personality');
  const sender = useSender();
  const language = useLanguage();
  const { data: logins, isError, refetch } = useCall('GET /auth/logins');

  async function end({ id, isCurrent }: Login): Promise<void> {
    if (isCurrent) return confirmAndLogOut(t);
    try {
      await sender.send('DELETE /auth/logins/:id', { params: { id } });
      toast(t('logins.ended'));
      await refetch();
    } catch (error) {
      toast(describeFailure(t, error, t('common:saveFailed')).join(' '), 'bad');
    }
  }

  if (!logins)
    return isError ? <LoadFailed text={t('logins.failed')} onRetry={refetch} /> : <ListLoading rows={1} />;
  return (
    <div className="grid grid-cols-1 gap-3">
      <ul className="card divide-y divide-line">
        {logins.map((login) => (
          <li key={login.id} className="flex items-center gap-4 p-4">
            <span className="icon-tile max-sm:hidden">
              <MonitorSmartphone />
            </span>
            <p id={`login-${login.id}`} className="min-w-0 grow">
              <bdi className="font-bold">{login.device || t('logins.unknownDevice')}</bdi>
              <span className={`block text-sm ${login.isCurrent ? 'text-good' : 'text-muted'}`}>
                {login.isCurrent
                  ? t('logins.current')
                  : t('logins.lastUsed', { when: formatMoment(language, login.lastUsedAt) })}
              </span>
            </p>
            <button
              type="button"
              aria-describedby={`login-${login.id}`}
              className="btn btn-small text-sm"
              onClick={() => void end(login)}
            >
              {t('logins.end')}
            </button>
          </li>
        ))}
      </ul>
      <Unconfirmed sender={sender} />
    </div>
  );
}
