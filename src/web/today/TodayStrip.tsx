import { Check, CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { GamePicture } from '../boards/GamePicture';
import { useTranslation } from '../lib/i18n';
import { withState } from '../lib/navigation';
import { Link } from '../lib/router';
import { StreakChip } from '../ui/StreakChip';
import { notCountedText } from './not-counted';
import { useToday } from './use-today';

const MARK = 'absolute -end-1 -top-1.5 size-5 rounded-full p-0.5';

/** Shows the day's challenges as small tiles, with the streak. It needs the `puzzles` strings. */
export function TodayStrip(): ReactNode {
  const { t } = useTranslation('puzzles');
  const { challenges, streak, notCounted } = useToday();
  if (challenges.length === 0) return null;
  return (
    <section>
      <div className="mb-2 flex min-h-8 flex-wrap items-center justify-between gap-x-3">
        <h2 className="text-lg">{t('today.title')}</h2>
        <StreakChip days={streak?.streak ?? 0} />
      </div>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-2 sm:gap-3">
        {challenges.map(({ gameType, path, status }) => (
          <li key={gameType}>
            <Link
              to={path}
              {...withState({ puzzle: 'daily', puzzleGame: gameType })}
              className={`choice relative h-full min-h-14 gap-1.5 p-2 text-sm leading-tight font-bold max-[22.4rem]:flex-col max-[22.4rem]:text-center sm:gap-3 sm:text-base ${status === 'solved' ? 'border-good bg-good/10' : ''}`}
            >
              <GamePicture gameType={gameType} className="size-8 shrink-0 sm:size-12" />
              {t([`today.tiles.${gameType}`, `common:gameNames.${gameType}`])}
              {status !== 'open' && <span className="sr-only">{t(`today.status.${status}`)}</span>}
              {status === 'solved' && <Check className={`${MARK} bg-good stroke-3 text-on-brand`} />}
              {(status === 'unsent' || status === 'unavailable') && (
                <CloudOff
                  className={`${MARK} ${status === 'unsent' ? 'bg-yellow text-night' : 'bg-sunken text-muted'}`}
                />
              )}
            </Link>
          </li>
        ))}
      </ul>
      {notCounted && <p className="mt-2 text-sm text-muted">{notCountedText(t, notCounted)}</p>}
    </section>
  );
}
