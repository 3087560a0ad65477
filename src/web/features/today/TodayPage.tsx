import { CircleCheck, CloudOff, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { GamePicture } from '../../boards/GamePicture';
import { formatWait } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Link } from '../../lib/router';
import { notCountedText } from '../../today/not-counted';
import type { Challenge, TodayView } from '../../today/today-view';
import { useToday } from '../../today/use-today';
import { ForwardArrow } from '../../ui/Arrows';

function Streak({ today: { streak, nextIn, notCounted } }: { today: TodayView }): ReactNode {
  const { t } = useTranslation('puzzles');
  const language = useLanguage();
  function news(): string {
    if (notCounted) return notCountedText(t, notCounted);
    if (!streak?.isCounted || !nextIn) return t('today.anyOne');
    return t('today.counted', { when: formatWait(language, nextIn) });
  }
  return (
    <div className="flex min-h-20 items-center gap-3 rounded-2xl bg-yellow/15 px-4 py-2">
      <Flame className={`size-10 shrink-0 ${streak?.streak ? 'fill-yellow text-red-deep' : 'text-muted'}`} />
      <p className="min-w-0 text-sm text-muted">
        {streak && (
          <strong className="block text-lg text-ink">{t('streak', { count: streak.streak })}</strong>
        )}
        {news()} {streak && streak.bestStreak > streak.streak && t('bestStreak', { best: streak.bestStreak })}
      </p>
    </div>
  );
}

function ChallengeCard({ challenge, isNext }: { challenge: Challenge; isNext: boolean }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { gameType, path, status, words } = challenge;
  const task = words?.found ? t('today.words', words) : t([`today.tasks.${gameType}`, 'today.tasks.win']);
  return (
    <Link
      to={path}
      {...withState({ puzzle: 'daily', puzzleGame: gameType })}
      className={`choice h-full gap-3 p-3 md:flex-col md:p-5 md:text-center ${status === 'solved' ? 'border-good bg-good/10' : ''}`}
    >
      <GamePicture gameType={gameType} className="size-16 shrink-0 md:size-44" />
      <span className="min-w-0 grow">
        <span className="block text-lg font-bold">{t(`common:gameNames.${gameType}`)}</span>
        <span className="block text-sm text-muted">
          {status === 'open' ? task : t(`today.status.${status}`)}
        </span>
      </span>
      {status === 'solved' && <CircleCheck className="size-7 shrink-0 text-good" />}
      {(status === 'unsent' || status === 'unavailable') && (
        <CloudOff className="size-7 shrink-0 text-muted" />
      )}
      {status === 'open' && (
        <span className={`btn btn-small shrink-0 md:w-full ${isNext ? 'btn-primary' : ''}`}>
          {t('today.play')}
        </span>
      )}
    </Link>
  );
}

export default function TodayPage(): ReactNode {
  const { t } = useTranslation('puzzles');
  const today = useToday();
  const { challenges } = today;
  const next = challenges.find(({ status }) => status === 'open');
  return (
    <div
      data-shows-connection
      className="container-page grid min-h-[80svh] max-w-4xl grid-cols-1 content-start gap-3 py-4 roomy:gap-5 roomy:py-10"
    >
      <h1 className="text-2xl sm:text-3xl roomy:text-5xl">{t('today.title')}</h1>
      {challenges.length > 0 && <Streak today={today} />}
      <ul className="grid grid-cols-1 gap-2 sm:gap-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {challenges.map((challenge) => (
          <li key={challenge.gameType}>
            <ChallengeCard challenge={challenge} isNext={challenge === next} />
          </li>
        ))}
      </ul>
      {challenges.length === 0 && <p className="text-muted">{t('today.none')}</p>}
      {challenges.some(({ path }) => path === '/puzzles') && (
        <Link
          to="/puzzles"
          {...withState({ puzzle: 'rated' })}
          className={`btn md:justify-self-center ${next ? '' : 'btn-primary'}`}
        >
          {t('practise')}
          <ForwardArrow />
        </Link>
      )}
    </div>
  );
}
