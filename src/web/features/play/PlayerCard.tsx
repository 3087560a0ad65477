import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games';
import { kits } from '../../boards';

interface Props {
  gameType: GameType;
  color: string;
  name: string;
  note?: ReactNode;
  isToMove: boolean;
  bubble?: ReactNode;
  /** A clock. */
  children?: ReactNode;
}

export function PlayerCard({ gameType, color, name, note, isToMove, bubble, children }: Props): ReactNode {
  const { t } = useTranslation(`${gameType}Board`);
  const { Piece } = kits[gameType];
  return (
    <div data-player={color} className={`player-card ${isToMove ? 'border-brand' : 'border-line'}`}>
      <Piece color={color} className="size-8 [grid-area:piece]" />
      <p
        className={`flex text-sm leading-tight font-bold [grid-area:name] roomy:text-base ${note ? '' : 'wide:row-end-3'}`}
      >
        <bdi className="truncate">{name}</bdi>
        <span className="sr-only">{t(`cells.${color}`)}</span>
      </p>
      {bubble}
      {note && <p className="truncate text-xs text-muted [grid-area:note] roomy:text-sm">{note}</p>}
      {children && <div className="flex [grid-area:clock] upright:me-1.5 wide:ms-2">{children}</div>}
    </div>
  );
}
