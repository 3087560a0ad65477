import { useState } from 'react';
import type { ReactNode } from 'react';
import { GROUP_PERIODS } from '../../../protocol/groups';
import type { GroupPeriod } from '../../../protocol/groups';
import type { Group } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Section } from '../../ui/Section';
import { Tabs } from '../../ui/Tabs';
import { ScoreTable } from './ScoreTable';
import { useGroup } from './use-group';

function Scorers({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  const rows = group.standings.filter(({ score }) => score > 0);
  if (rows.length === 0) return <p className="card p-5 text-muted">{t('points.none')}</p>;
  return <ScoreTable label={t('points.title')} rows={rows} group={group} />;
}

function LongerPeriod({ id, period }: { id: string; period: GroupPeriod }): ReactNode {
  const { t } = useTranslation('groups');
  const { data, isError, refetch } = useGroup(id, period);
  if (data) return <Scorers group={data} />;
  return isError ? <LoadFailed text={t('failed')} onRetry={refetch} /> : <ListLoading rows={2} />;
}

/** `group` comes with the week's standings, and another period's are read when it is chosen. */
export function Points({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  const [period, setPeriod] = useState<GroupPeriod>('weekly');
  return (
    <Section title={t('points.title')}>
      <Tabs
        label={t('personality:leaderboard.period')}
        tabs={GROUP_PERIODS}
        selected={period}
        nameOf={(each) => t(`points.${each}`)}
        onSelect={setPeriod}
        className="mb-3"
      >
        {period === 'weekly' ? <Scorers group={group} /> : <LongerPeriod id={group.id} period={period} />}
      </Tabs>
    </Section>
  );
}
