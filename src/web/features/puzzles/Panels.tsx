import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { WithKit } from '../../table/WithKit';
import { LoadFailed } from '../../ui/ListStates';

/** A board takes the page's whole width. */
export const BoardPanel = ({
  gameType,
  children,
}: {
  gameType: GameType;
  children: ReactNode;
}): ReactNode => (
  <div className="-mx-2 min-[22.5rem]:-mx-3">
    <WithKit gameType={gameType}>{children}</WithKit>
  </div>
);

export function FailedPanel({
  error,
  onRetry,
}: {
  error: unknown;
  onRetry: () => Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation('puzzles');
  return (
    <div className="mx-auto mt-4 max-w-lg">
      <h1 className="sr-only">{t('layout:nav.puzzles')}</h1>
      <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={onRetry} />
    </div>
  );
}
