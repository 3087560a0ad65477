import { CircleCheck, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { SECOND } from '../../../protocol/constants';
import { GamePicture } from '../../boards/GamePicture';
import { lastPuzzleGame } from '../../lib/choices';
import { useCall } from '../../lib/query';
import { useDelay } from '../../lib/timers';
import { ForwardArrow } from '../../ui/Arrows';

export function DailyPuzzle(): ReactNode {
  const { t } = useTranslation('puzzles');
  const gameType = lastPuzzleGame();
  const { data: puzzle, refetch } = useCall('GET /puzzles/:kind', {
    params: { kind: 'daily' },
    query: { gameType },
  });
  const { streak = 0, nextIn = 0 } = puzzle?.daily ?? {};
  useDelay(nextIn > 0 ? nextIn + SECOND : null, () => void refetch());
  return (
    <Link to="/puzzles" className="choice min-h-36 py-3">
      {puzzle ? (
        <GamePicture gameType={gameType} position={puzzle.start} className="aspect-square w-28 shrink-0" />
      ) : (
        <span className="aspect-square w-28 shrink-0 rounded-xl bg-sunken" />
      )}
      <span className="grid min-w-0 grow grid-cols-1 justify-items-start gap-1">
        <span className="text-lg font-bold">{t('main:puzzle.title')}</span>
        {puzzle?.status === 'solved' ? (
          <span className="flex items-center gap-1.5 text-sm font-bold text-good">
            <CircleCheck />
            {t('solved')}
          </span>
        ) : (
          <span className="text-sm text-muted">
            {puzzle &&
              (puzzle.status === 'open'
                ? t('winIn', { context: gameType, count: puzzle.winIn })
                : t('wasShown'))}
          </span>
        )}
        {streak > 0 && (
          <span className="flex items-center gap-1 rounded-2xl bg-yellow/20 px-2.5 py-0.5 text-sm font-bold">
            <Flame className="size-4 fill-yellow text-red-deep" />
            {t('streak', { count: streak })}
          </span>
        )}
      </span>
      <ForwardArrow />
    </Link>
  );
}
