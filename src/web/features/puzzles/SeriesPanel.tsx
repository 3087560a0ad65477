import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import type { SeriesKind } from '../../../games/game';
import { PUZZLE_OVERTIME, SECOND } from '../../../protocol/constants';
import { useTranslation } from '../../lib/i18n';
import { useIsStillHere } from '../../lib/page-visit';
import { useDelay } from '../../lib/timers';
import { Loading } from '../../ui/Loading';
import { toast } from '../../ui/toasts';
import { BoardPanel, FailedPanel } from './Panels';
import { NoKeptPuzzle } from './NoKeptPuzzle';
import { Puzzle } from './Puzzle';
import { useKeptSolution } from './solved-by-link';
import { usePuzzle } from './use-puzzle';

interface Props {
  kind: SeriesKind;
  gameType: GameType;
  onSelect: (kind: SeriesKind, gameType?: GameType) => void;
}

/** Shows the player's daily or practice puzzle. */
export function SeriesPanel({ kind, gameType, onSelect }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  const isStillHere = useIsStillHere();
  const source = usePuzzle(kind, gameType);
  const { puzzle, error, reload } = source;
  // A finished daily puzzle is replaced at midnight. An unfinished one is replaced when its overtime ends.
  const overtime = puzzle?.status === 'open' ? PUZZLE_OVERTIME : 0;
  async function bringNext(): Promise<void> {
    const data = await reload();
    if (data && data.id !== puzzle?.id && isStillHere()) toast(t('newDay'), 'info', 6 * SECOND);
  }
  useDelay(puzzle?.daily?.nextIn ? puzzle.daily.nextIn + overtime + SECOND : null, () => void bringNext());
  useKeptSolution(puzzle);

  if (puzzle)
    return (
      <BoardPanel gameType={gameType}>
        <Puzzle key={kind + puzzle.id} kind={kind} puzzle={puzzle} source={source} onSelect={onSelect} />
      </BoardPanel>
    );
  if (source.isOutOfReach) return <NoKeptPuzzle kind={kind} gameType={gameType} onSelect={onSelect} />;
  return error ? <FailedPanel error={error} onRetry={reload} /> : <Loading text={t('loading')} />;
}
