import { useState } from 'react';
import type { ReactNode } from 'react';
import type { LogEntry } from '../../../protocol/http';
import { LOG_PAGE } from '../../../protocol/moderation';
import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';
import { formatDateAndTime } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Quote } from '../../ui/Quote';
import { RecordLink } from './Account';
import { Loaded } from './Loaded';

function describeChange(t: TFunction, setting: string, value: string): string {
  if (setting === 'allowsStrangers') return t(value === 'true' ? 'log.strangersIn' : 'log.strangersOut');
  const label = t(`log.changes.${setting}`);
  if (!value) return `${label}: ${t('log.cleared')}`;
  if (setting === 'logo') return label;
  if (setting !== 'games' && setting !== 'firstGame') return `${label}: ${isolate(value)}`;
  return `${label}: ${value
    .split(' ')
    .map((type) => t(`common:gameNames.${type}`, { defaultValue: type }))
    .join(' / ')}`;
}

function Entry({ action, admin, subject, reason, detail, createdAt }: LogEntry): ReactNode {
  const { t } = useTranslation('admin');
  const { name, days, refunded, changes = {} } = detail;
  const particulars = [
    name && isolate(name),
    action === 'suspend' && (days ? t('games:orders.days', { count: days }) : t('games:orders.forGood')),
    refunded !== undefined && t('log.refunded', { points: refunded }),
    ...Object.entries(changes).map(([setting, value]) => describeChange(t, setting, value)),
  ];
  return (
    <li className="grid grid-cols-1 gap-1.5 p-4 wrap-anywhere">
      <p>
        <strong>{t(`log.${action}`)}</strong> {subject && <RecordLink person={subject} />}
        {particulars.map((part) => part && ` · ${part}`)}
      </p>
      {reason && <Quote>{reason}</Quote>}
      <p className="text-sm text-muted">
        <bdi>{admin ? admin.fullName || t('common:deletedPlayer') : t('log.commandLine')}</bdi> ·{' '}
        {formatDateAndTime(useLanguage(), createdAt)}
      </p>
    </li>
  );
}

export function Entries({ entries }: { entries: LogEntry[] }): ReactNode {
  return (
    <ul className="card divide-y divide-line">
      {entries.map((entry) => (
        <Entry key={entry.id} {...entry} />
      ))}
    </ul>
  );
}

/** Each page of the log renders the next one when the reader asks for more. */
export function Log({ before }: { before?: number }): ReactNode {
  const { t } = useTranslation('admin');
  const [wantsMore, setWantsMore] = useState(false);
  return (
    <Loaded query={useCall('GET /admin/log', { query: before ? { before } : {} })} empty={t('log.empty')}>
      {(entries) => (
        <>
          <Entries entries={entries} />
          {wantsMore && <Log before={entries.at(-1)!.id} />}
          {!wantsMore && entries.length === LOG_PAGE && (
            <button type="button" className="btn" onClick={() => setWantsMore(true)}>
              {t('personality:history.older')}
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
