import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { ListLoading, LoadFailed } from '../../ui/ListStates';

interface Props<T> {
  query: UseQueryResult<T>;
  /** This text is shown in place of an empty list. */
  empty?: string;
  children: (data: T) => ReactNode;
}

/** After a failure the last answer stays, under a note that says so. */
export function Loaded<T>({ query: { data, error, refetch }, empty, children }: Props<T>): ReactNode {
  const { t } = useTranslation('admin');
  const isEmpty = empty && Array.isArray(data) && data.length === 0;
  return (
    <div className="grid grid-cols-1 gap-4">
      {error && <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={refetch} />}
      {isEmpty ? (
        <p className="card p-6 text-center text-muted">{empty}</p>
      ) : data ? (
        children(data)
      ) : (
        !error && <ListLoading />
      )}
    </div>
  );
}
