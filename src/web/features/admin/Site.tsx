import type { ReactNode } from 'react';
import { MINUTE } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import { formatDate, formatNumber } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { usePolledCall } from '../../lib/query';
import { Backups } from './Backups';
import { Loaded } from './Loaded';

const FIGURES = ['signUps', 'players', 'games'] as const;
const SERVICES = ['mail', 'database', 'redis'] as const;
const COLOURS: Record<string, string> = { ok: 'text-good', off: 'text-muted' };

type Days = CallReply<'GET /admin/site'>['days'];

/** A time with no zone is read as local, so the date stays the same in every time zone. */
const noonOf = (day: string): string => `${day}T12:00`;

/** The bars are hidden from screen readers, because the table below has the same figures. */
function Chart({ days, figure }: { days: Days; figure: (typeof FIGURES)[number] }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const most = Math.max(...days.map((day) => day[figure]));
  const today = formatNumber(language, days.at(-1)![figure]);
  return (
    <section className="card grid grid-cols-1 gap-2 p-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-xl">{t(`site.${figure}`)}</h2>
        <p className="text-sm text-muted">
          {t('site.summary', { today, most: formatNumber(language, most) })}
        </p>
      </div>
      <div aria-hidden className="flex h-20 items-end gap-0.5 border-b border-field">
        {days.map((day) => (
          <div
            key={day.day}
            title={`${formatDate(language, noonOf(day.day))}: ${day[figure]}`}
            className="flex-1 rounded-t bg-brand"
            style={{ height: `${(100 * day[figure]) / (most || 1)}%` }}
          />
        ))}
      </div>
      <p aria-hidden className="flex justify-between gap-4 text-xs text-muted">
        <span>{formatDate(language, noonOf(days[0]!.day))}</span>
        <span>{t('site.today')}</span>
      </p>
    </section>
  );
}

function Table({ days }: { days: Days }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return (
    <details className="card px-4">
      <summary className="cursor-pointer py-3 font-bold">{t('site.table')}</summary>
      <table className="mb-3 w-full table-fixed text-center text-sm wrap-anywhere">
        <thead>
          <tr>
            {['day', ...FIGURES].map((column) => (
              <th key={column} scope="col">
                {t(`site.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.toReversed().map((day) => (
            <tr key={day.day} className="border-t border-line">
              <th scope="row" dir="ltr" className="py-1.5 font-normal">
                {day.day}
              </th>
              {FIGURES.map((figure) => (
                <td key={figure}>{formatNumber(language, day[figure])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Site(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Loaded query={usePolledCall(MINUTE, 'GET /admin/site')}>
      {(site) => (
        <>
          <dl className="card flex flex-wrap justify-around gap-4 p-4 text-center">
            {SERVICES.map((service) => (
              <div key={service}>
                <dt className="text-sm text-muted">{t(`site.${service}`)}</dt>
                <dd className={`font-bold ${COLOURS[site[service]] ?? 'text-bad'}`}>
                  {t(`site.states.${site[service]}`)}
                </dd>
              </div>
            ))}
          </dl>
          <Backups {...site.backups} />
          {FIGURES.map((figure) => (
            <Chart key={figure} days={site.days} figure={figure} />
          ))}
          <Table days={site.days} />
        </>
      )}
    </Loaded>
  );
}
