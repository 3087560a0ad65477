import { Delete } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { Tiles } from './Tiles';
import type { Draft } from './use-draft';
import { WordField } from './WordField';

/** On a phone held sideways, the grid stands beside everything else. The grid must be the second child. */
export const GRID_LAYOUT =
  'grid grid-cols-1 gap-1.5 low:grid-cols-[68%_minmax(0,1fr)] low:grid-rows-[auto_auto_1fr] low:*:nth-2:row-span-3 low:*:nth-2:row-start-1';

interface Props {
  draft: Draft;
  tiles: Omit<ComponentProps<typeof Tiles>, 'path' | 'onPath'>;
  /** This is shown with the field, to say what became of the last word. */
  note: ReactNode;
  submitLabel: ReactNode;
  canSubmit?: boolean;
  onSubmit: () => void;
  ownsKeyboard?: boolean;
  /** A match shares the screen with the players and their clocks, so its layout is tighter. */
  isInMatch?: boolean;
  /** Any further buttons follow the one that clears the word. */
  children?: ReactNode;
}

/** A player makes a word here, by typing it or by tracing its tiles. The game and the daily grid both use it. */
export function WordEntry(props: Props): ReactNode {
  const { draft, tiles, note, canSubmit = true, onSubmit, ownsKeyboard, isInMatch } = props;
  const { t } = useTranslation('wordsBoard');
  return (
    <div data-typed={isInMatch} className={GRID_LAYOUT}>
      <div className="relative min-w-0">
        <WordField language={tiles.language} draft={draft} ownsKeyboard={ownsKeyboard} onEnter={onSubmit} />
        {note}
      </div>
      <div className="mx-auto w-full max-w-(--grid)">
        <Tiles {...tiles} path={draft.path} onPath={draft.trace} />
      </div>
      <div className="mt-0.5 flex flex-wrap content-end gap-2 text-sm low:row-span-2">
        <button
          type="button"
          aria-disabled={!canSubmit}
          className="btn btn-primary btn-small grow px-2"
          onClick={onSubmit}
        >
          {props.submitLabel}
        </button>
        <button
          type="button"
          aria-label={t('clear')}
          title={t('clear')}
          className="btn btn-icon"
          onClick={() => draft.trace([])}
        >
          <Delete className="rtl:-scale-x-100" />
        </button>
        {props.children}
      </div>
    </div>
  );
}
