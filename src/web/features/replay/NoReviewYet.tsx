import type { ReactNode } from 'react';
import { isApiError } from '../../lib/api';
import { EngineRefusal } from '../../lib/engine-lock';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { LoadFailed } from '../../ui/ListStates';

interface Props {
  error: unknown;
  onRetry: () => unknown;
  /** The reader accepts that an open computer game will earn no points. */
  onAccept: () => void;
}

/** Says why a review was refused or failed, and offers the way on. */
export function NoReviewYet({ error, onRetry, onAccept }: Props): ReactNode {
  const { t } = useTranslation('review');
  if (isApiError(error, 'scored_game_open'))
    return (
      <>
        <p className="text-sm text-muted">{t('games:help.text')}</p>
        <button type="button" className="btn btn-small text-sm" onClick={onAccept}>
          {t('games:help.confirm')}
        </button>
      </>
    );
  const text =
    error instanceof EngineRefusal
      ? t(`games:refusals.${error.code}`)
      : describeFailure(t, error, t('failed')).join(' ');
  return <LoadFailed text={text} onRetry={onRetry} />;
}
