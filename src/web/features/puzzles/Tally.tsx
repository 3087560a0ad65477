import { CloudOff, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeriesKind } from '../../../games/game';
import type { PuzzleState } from '../../../protocol/http';
import { formatWait } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useStore } from '../../lib/store';
import { kept, practiceLeft } from '../../today/kept';
import { LevelChoice } from './LevelChoice';

const NOTE = 'flex items-center gap-3 rounded-2xl bg-sunken px-3 py-2';

interface Props {
  kind: SeriesKind;
  puzzle: PuzzleState;
  onSelect: (kind: SeriesKind) => void;
}

export function Tally({ kind, puzzle: { daily, solved, status }, onSelect }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  const language = useLanguage();
  if (!daily)
    return (
      <div className="flex flex-wrap items-center gap-3">
        <p className="grow basis-28 text-sm font-bold">{t('solvedCount', { count: solved })}</p>
        <LevelChoice kind={kind} onSelect={onSelect} />
      </div>
    );
  return (
    <div className={NOTE}>
      <Flame className={`size-7 ${daily.streak > 0 ? 'fill-yellow text-red-deep' : 'text-muted'}`} />
      <p className="min-w-0 text-sm">
        <strong className="block">{t('streak', { count: daily.streak })}</strong>
        <span className="text-muted">
          {daily.bestStreak > daily.streak && `${t('bestStreak', { best: daily.bestStreak })} `}
          {daily.nextIn === 0
            ? t('yesterdays')
            : status === 'open'
              ? t('sameForAll')
              : t('nextIn', { when: formatWait(language, daily.nextIn) })}
        </span>
      </p>
    </div>
  );
}

/** This stands in for the tally while the puzzle is the browser's own copy. */
export function OfflineNote({ kind, puzzle }: { kind: SeriesKind; puzzle: PuzzleState }): ReactNode {
  const { t } = useTranslation('puzzles');
  const others = practiceLeft(useStore(kept)).filter(({ id }) => id !== puzzle.id).length;
  const isToCount = kind === 'daily' && puzzle.status === 'open';
  return (
    <p className={`${NOTE} text-sm`}>
      <CloudOff className="size-6 shrink-0 text-muted" />
      {isToCount ? t('offline.willCount') : t('offline.left', { count: others })}
    </p>
  );
}
