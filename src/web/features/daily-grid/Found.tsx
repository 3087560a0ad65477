import type { ReactNode } from 'react';
import { LONGEST, SHORTEST } from '../../../games/words/tiles';
import type { Language } from '../../../protocol/constants';
import type { DailyGrid } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { ProgressBar } from '../../ui/ProgressBar';
import { ShareButton } from '../../ui/ShareButton';
import { StreakChip } from '../../ui/StreakChip';

/** Shows how many words of each length were found, as squares, so that sharing it gives away no letter. */
const tallyOf = (found: readonly string[]): string[] =>
  Array.from({ length: LONGEST - SHORTEST + 1 }, (_, extra) => SHORTEST + extra).flatMap((length) => {
    const count = found.filter((word) => word.length === length).length;
    return count > 0 ? [`${'🟨'.repeat(length)} × ${count}`] : [];
  });

export function Found({ language, grid }: { language: Language; grid: DailyGrid }): ReactNode {
  const { t } = useTranslation('words');
  const { day, found, goal, commonWords, streak } = grid;
  const count = t('daily.count', { count: found.length });
  const result = [
    `${t('daily.title')} · ${t(`games:options.language.${language}`)} · ${day}`,
    count,
    ...tallyOf(found),
  ].join('\n');
  const isReached = found.length >= goal;
  const aim = isReached
    ? t('daily.reached', { common: commonWords })
    : t('daily.toGo', { count: goal - found.length });
  return (
    <section className="card grid grid-cols-1 content-start gap-2 rounded-2xl p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-lg">{count}</h2>
        <StreakChip days={streak} />
      </div>
      <ProgressBar label={aim} done={Math.min(found.length, goal)} total={goal} />
      <p className="text-sm text-muted">{aim}</p>
      {found.length > 0 && (
        <>
          <ul lang={language} className="flex flex-wrap gap-1">
            {found.map((word) => (
              <li key={word} className="rounded-md bg-sunken px-2 text-sm leading-7 font-bold">
                {word}
              </li>
            ))}
          </ul>
          <ShareButton
            label={t('common:share.sheet')}
            path={`/daily-grid/${language}`}
            text={`${result}\n`}
            copiesText
          >
            <p className="rounded-2xl bg-sunken p-3 whitespace-pre-line">{result}</p>
          </ShareButton>
        </>
      )}
    </section>
  );
}
