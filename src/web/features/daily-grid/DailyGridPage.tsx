import { useState } from 'react';
import type { ReactNode } from 'react';
import { SECOND, isLanguage } from '../../../protocol/constants';
import { colours } from '../../boards/words/Picture';
import { usualOptions } from '../../lib/choices';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { useCall } from '../../lib/query';
import { useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { OptionChoices } from '../../table/OptionChoices';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Finder } from './Finder';
import { Found } from './Found';

export default function DailyGridPage(): ReactNode {
  const { t } = useTranslation('words');
  // A shared link names its grid, which may not be in the reader's usual language.
  const { code } = useParams();
  const navigate = useNavigate();
  const [usual] = useState(() => usualOptions('words')!.language!);
  const language = [code].find(isLanguage) ?? usual;
  const {
    data: grid,
    error,
    isFetching,
    refetch,
  } = useCall('GET /daily-grids/:language', { params: { language } });
  useDelay(grid ? grid.nextIn + SECOND : null, () => void refetch(), grid);

  const boardStyle = useUser()?.boardStyle;

  return (
    <div
      data-board={boardStyle}
      className={`mx-auto grid min-h-[calc(100svh-var(--header))] max-w-4xl grid-cols-1 content-start gap-x-8 gap-y-3 p-3 wide:grid-cols-2 wide:grid-rows-[auto_auto_1fr] roomy:py-8 low:grid-cols-[minmax(0,calc((100svh-var(--header)-1.5rem)/0.68))_minmax(11rem,1fr)] low:gap-x-4 ${colours}`}
    >
      <h1 className="text-xl wide:col-start-2 roomy:text-3xl">
        {t('daily.title')}
        {grid && grid.found.length > 0 && (
          <span className="text-muted wide:hidden"> · {t('daily.count', { count: grid.found.length })}</span>
        )}
      </h1>
      <div className="mx-auto w-full max-w-[max(14rem,100svh-16rem)] wide:col-start-1 wide:row-span-3 wide:row-start-1 low:max-w-none">
        {grid ? (
          <Finder key={language} language={language} grid={grid} />
        ) : error && !isFetching ? (
          <LoadFailed text={describeFailure(t, error, t('daily.failed')).join(' ')} onRetry={refetch} />
        ) : (
          <Loading />
        )}
      </div>
      {grid && <Found language={language} grid={grid} />}
      <OptionChoices
        gameType="words"
        chosen={{ language }}
        onChoose={(next) => navigate(`/daily-grid/${next.language}`, { replace: true })}
      />
    </div>
  );
}
