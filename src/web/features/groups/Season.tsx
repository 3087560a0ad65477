import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { Group } from '../../../protocol/http';
import { formatDate } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { LoadFailed } from '../../ui/ListStates';
import { Section } from '../../ui/Section';
import { ScoreTable } from './ScoreTable';

/** The season is not polled. It is read again when `latestId`, the last tournament to have finished, changes. */
export function Season({ group, latestId }: { group: Group; latestId: string }): ReactNode {
  const { t } = useTranslation('groups');
  const language = useLanguage();
  const { data: season, isError, refetch } = useCall('GET /groups/:id/season', { params: { id: group.id } });
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, latestId]);
  if (!season) return isError && <LoadFailed text={t('failed')} onRetry={refetch} />;
  if (season.standings.length === 0) return null;
  const rows = season.standings.map((row) => ({
    ...row,
    note: t(row.won > 0 ? 'season.record' : 'season.played', { played: row.played, won: row.won }),
  }));
  return (
    <Section title={t('season.title')}>
      <p className="mb-3 text-sm text-muted">
        {t('season.rule')}{' '}
        {season.startedAt && t('season.since', { date: formatDate(language, season.startedAt) })}
      </p>
      <ScoreTable label={t('season.title')} rows={rows} group={group} />
    </Section>
  );
}
