import type { ReactNode } from 'react';
import { pieceFor } from '../../../games/chess/fen';
import { PROMOTIONS } from '../../../games/chess/movement';
import type { Seat } from '../../../games/game';
import { useTranslation } from '../../lib/i18n';
import { PieceShape } from './PieceShape';

interface Props {
  seat: Seat;
  /** An undefined kind cancels the promotion. */
  onChoose: (kind: string | undefined) => void;
}

export function PromotionPicker({ seat, onChoose }: Props): ReactNode {
  const { t } = useTranslation('chessBoard');
  return (
    <div
      className="absolute inset-0 grid place-items-center rounded-xl bg-night/55"
      onClick={({ target, currentTarget }) => target === currentTarget && onChoose(undefined)}
      onKeyDown={({ key }) => key === 'Escape' && onChoose(undefined)}
    >
      <div role="group" aria-label={t('promoteTo')} className="card flex w-[88%] gap-1.5 rounded-2xl p-1.5">
        {PROMOTIONS.map((kind, index) => (
          <button
            key={kind}
            type="button"
            autoFocus={index === 0}
            aria-label={t(`kinds.${kind}`)}
            className="min-h-11 min-w-0 flex-1 rounded-xl bg-square-dark hover:bg-yellow"
            // The second half of a double click was meant for the square below.
            onClick={({ detail }) => detail < 2 && onChoose(kind)}
          >
            <svg viewBox="0 0 100 100" aria-hidden className="size-full">
              <PieceShape piece={pieceFor(seat, kind)} />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}
