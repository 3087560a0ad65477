import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games';
import { kits } from '../../boards';

interface Props {
  gameType: GameType;
  color: string;
  name: string;
  note?: string;
  isToMove: boolean;
  /** A clock, or a tally. */
  children?: ReactNode;
}

export function PlayerCard({ gameType, color, name, note, isToMove, children }: Props): ReactNode {
  const { t } = useTranslation(`${gameType}Board`);
  const { Piece } = kits[gameType];
  return (
    <div
      data-player={color}
      className={`grid h-full grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2 rounded-2xl border-2 bg-surface px-2.5 py-1.5 transition-colors sm:gap-x-3 wide:grid-cols-[auto_minmax(0,1fr)_auto] wide:py-1 wide:roomy:px-4 wide:roomy:py-3 ${isToMove ? 'border-brand' : 'border-line'}`}
    >
      <Piece color={color} className={`size-8 roomy:size-10 ${children ? 'upright:row-span-2' : ''}`} />
      <p className="min-w-0 leading-tight">
        <span className="flex text-sm font-bold roomy:text-base">
          <bdi className="truncate">{name}</bdi>
        </span>
        <span className="sr-only">{t(`cells.${color}`)}</span>
        {note && (
          <span
            className={`block truncate text-xs text-muted roomy:text-sm ${children ? 'upright:sr-only' : ''}`}
          >
            {note}
          </span>
        )}
      </p>
      {children}
    </div>
  );
}
