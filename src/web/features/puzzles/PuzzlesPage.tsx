import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PUZZLE_KINDS } from '../../../games/game';
import { PUZZLE_OVERTIME, SECOND } from '../../../protocol/constants';
import type { PuzzleKind } from '../../../games/game';
import { lastPuzzleGame, remember } from '../../lib/choices';
import { DAILY_PAGES } from '../../lib/daily-pages';
import { describeFailure } from '../../lib/failure';
import { useNavigationState, withState } from '../../lib/navigation';
import { useIsStillHere, useNavigate } from '../../lib/page-visit';
import { useDelay } from '../../lib/timers';
import { WithKit } from '../../table/WithKit';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Tabs } from '../../ui/Tabs';
import { toast } from '../../ui/toasts';
import { GameSwitch } from './GameSwitch';
import { NoKeptPuzzle } from './NoKeptPuzzle';
import { Puzzle } from './Puzzle';
import { useKeptSolution } from './solved-by-link';
import { usePuzzle } from './use-puzzle';

export default function PuzzlesPage(): ReactNode {
  const { t } = useTranslation('puzzles');
  const navigate = useNavigate();
  const isStillHere = useIsStillHere();
  const { puzzle: kind = 'daily', puzzleGame: gameType = lastPuzzleGame() } = useNavigationState();
  const source = usePuzzle(kind, gameType);
  const { puzzle, error, reload } = source;
  const select = (next: PuzzleKind, puzzleGame = gameType): void =>
    void navigate('.', { replace: true, ...withState({ puzzle: next, puzzleGame }) });
  useEffect(() => remember({ puzzleGame: gameType }), [gameType]);
  // A finished daily puzzle is replaced at midnight. An unfinished one is replaced when its overtime ends.
  const overtime = puzzle?.status === 'open' ? PUZZLE_OVERTIME : 0;
  async function bringNext(): Promise<void> {
    const data = await reload();
    if (data && data.id !== puzzle?.id && isStillHere()) toast(t('newDay'), 'info', 6 * SECOND);
  }
  useDelay(puzzle?.daily?.nextIn ? puzzle.daily.nextIn + overtime + SECOND : null, () => void bringNext());
  useKeptSolution(puzzle);

  return (
    <div className="min-h-[calc(100svh-var(--header))] px-2 [--tabs:3.9rem] min-[22.5rem]:px-3">
      <Tabs
        label={t('layout:nav.puzzles')}
        tabs={PUZZLE_KINDS}
        selected={kind}
        nameOf={(each) => t(each === 'daily' ? 'daily' : `games:levels.${each}`)}
        className="mx-auto mt-2 max-w-lg"
        beside={
          <GameSwitch
            gameType={gameType}
            onChoose={(chosen) =>
              DAILY_PAGES[chosen] ? void navigate(DAILY_PAGES[chosen]) : select(kind, chosen)
            }
          />
        }
        onSelect={select}
      >
        {puzzle ? (
          <div className="-mx-2 min-[22.5rem]:-mx-3">
            <WithKit gameType={gameType}>
              <Puzzle
                key={kind + puzzle.id}
                kind={kind}
                puzzle={puzzle}
                source={source}
                onPractise={() => select('medium')}
              />
            </WithKit>
          </div>
        ) : source.isOutOfReach ? (
          <NoKeptPuzzle kind={kind} gameType={gameType} onSelect={select} />
        ) : error ? (
          <div className="mx-auto mt-4 max-w-lg">
            <h1 className="sr-only">{t('layout:nav.puzzles')}</h1>
            <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={reload} />
          </div>
        ) : (
          <Loading text={t('loading')} />
        )}
      </Tabs>
    </div>
  );
}
