import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { levelsOf } from '../../../games/game';
import type { Level } from '../../../games/game';
import { withState } from '../../lib/navigation';
import { useUser } from '../../lib/session';
import { request, useWhenConnected } from '../../lib/socket';

function Strength({ bars, of }: { bars: number; of: number }): ReactNode {
  return (
    <svg viewBox={`0 0 ${of * 9 - 3} 24`} aria-hidden className="size-6 rtl:-scale-x-100">
      {Array.from({ length: of }, (_, bar) => {
        const height = (24 * (bar + 1)) / of;
        return (
          <rect
            key={bar}
            x={bar * 9}
            y={24 - height}
            width="6"
            height={height}
            rx="2"
            fill="currentColor"
            opacity={bar < bars ? 1 : 0.25}
          />
        );
      })}
    </svg>
  );
}

export function LevelChoice({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const user = useUser();
  const game = games[gameType];
  const levels = levelsOf(game);
  const [unfinished, setUnfinished] = useState<Level | null>(null);

  useWhenConnected(async () => {
    const answer = await request('resume-computer-game', { gameType });
    const state = answer.success ? answer.state : null;
    setUnfinished(state?.status === 'playing' && state.ply > 0 ? state.level : null);
  });

  return (
    <>
      <ul className="grid gap-3">
        {levels.map((level, index) => (
          <li key={level}>
            <Link
              to={`/game/${gameType}/computer`}
              {...withState({ difficulty: level, player: user && { id: user.id, name: user.name } })}
              className="choice"
            >
              <span className="icon-tile">
                <Strength bars={index + 1} of={levels.length} />
              </span>
              <span className="min-w-0 grow">
                <span className="block text-lg font-bold">{t(`levels.${level}`)}</span>
                <span className="block text-sm text-muted">
                  {t(level === unfinished ? 'menu.resume' : `menu.${level}`)}
                </span>
              </span>
              <span className="shrink-0 rounded-full bg-sunken px-3 py-1 text-sm font-bold">
                {t('common:points', { count: game.points[level] })}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {unfinished && (
        <p className="mt-3 text-sm text-muted">
          {t('menu.unfinished', { level: t(`levels.${unfinished}`) })}
        </p>
      )}
    </>
  );
}
