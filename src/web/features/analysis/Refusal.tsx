import type { ReactNode } from 'react';
import { isApiError } from '../../lib/api';
import { EngineRefusal } from '../../lib/engine-lock';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { refusalKey } from '../../table/refusal-key';
import { LoadFailed } from '../../ui/ListStates';
import type { Answer } from './use-answer';

/** Says why the engine has not answered, or asks before an answer costs an open game its points. */
export function Refusal({ error, retry }: Answer<unknown>): ReactNode {
  const { t } = useTranslation('games');
  if (error instanceof EngineRefusal || isApiError(error, 'already_in_game'))
    return <LoadFailed text={t(refusalKey(error.code))} onRetry={() => retry()} />;
  if (!isApiError(error, 'scored_game_open'))
    return (
      <LoadFailed text={describeFailure(t, error, t('common:crash')).join(' ')} onRetry={() => retry()} />
    );
  return (
    <>
      <p className="text-sm text-muted">{t('help.text')}</p>
      <button type="button" className="btn btn-small text-sm" onClick={() => retry(true)}>
        {t('help.confirm')}
      </button>
    </>
  );
}
