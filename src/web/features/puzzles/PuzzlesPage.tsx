import { Suspense, lazy, useEffect } from 'react';
import type { ReactNode } from 'react';
import type { SeriesKind } from '../../../games/game';
import { lastPuzzleGame, remember } from '../../lib/choices';
import { DAILY_PAGES } from '../../lib/daily-pages';
import { MissingFile } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { Loading } from '../../ui/Loading';
import { Tabs } from '../../ui/Tabs';
import { GameSwitch } from './GameSwitch';
import { SeriesPanel } from './SeriesPanel';

const RunPanel = lazy(() => import('./RunPanel').catch(() => Promise.reject(new MissingFile())));

/** The set difficulties are chosen inside the second tab. */
const TABS = ['daily', 'rated', 'run'] as const;

export default function PuzzlesPage(): ReactNode {
  const { t } = useTranslation('puzzles');
  const navigate = useNavigate();
  const { puzzle: kind = 'daily', puzzleGame: gameType = lastPuzzleGame() } = useNavigationState();
  const select = (next: SeriesKind | 'run', puzzleGame = gameType): void =>
    navigate('.', { replace: true, ...withState({ puzzle: next, puzzleGame }) });
  useEffect(() => remember({ puzzleGame: gameType }), [gameType]);

  return (
    <div className="min-h-[calc(100svh-var(--header))] px-2 [--tabs:3.9rem] min-[22.5rem]:px-3">
      <Tabs
        label={t('layout:nav.puzzles')}
        tabs={TABS}
        selected={TABS.find((tab) => tab === kind) ?? 'rated'}
        nameOf={(tab) => t(tab === 'daily' ? 'daily' : `tabs.${tab}`)}
        className="mx-auto mt-2 max-w-lg"
        beside={
          <GameSwitch
            gameType={gameType}
            onChoose={(chosen) =>
              DAILY_PAGES[chosen] ? navigate(DAILY_PAGES[chosen]) : select(kind, chosen)
            }
          />
        }
        onSelect={select}
      >
        {kind === 'run' ? (
          <Suspense fallback={<Loading />}>
            <RunPanel key={gameType} gameType={gameType} />
          </Suspense>
        ) : (
          <SeriesPanel kind={kind} gameType={gameType} onSelect={select} />
        )}
      </Tabs>
    </div>
  );
}
