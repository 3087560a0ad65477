import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { SeriesKind } from '../../../games/game';
import { useTranslation } from '../../lib/i18n';

const LEVELS = ['rated', 'easy', 'medium', 'hard'] as const;

/** A choice brings a new puzzle with a new panel, whose field takes the focus back. */
let wasJustUsed = false;

interface Props {
  kind: SeriesKind;
  onSelect: (kind: SeriesKind) => void;
}

export function LevelChoice({ kind, onSelect }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  const field = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    if (wasJustUsed) field.current?.focus({ preventScroll: true });
    wasJustUsed = false;
  }, []);
  return (
    <select
      ref={field}
      aria-label={t('level')}
      value={kind}
      className="input w-auto max-w-full text-sm"
      onChange={({ target }) => {
        wasJustUsed = true;
        window.scrollTo(0, 0);
        onSelect(target.value as SeriesKind);
      }}
    >
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {t(level === 'rated' ? 'myLevel' : `games:levels.${level}`)}
        </option>
      ))}
    </select>
  );
}
