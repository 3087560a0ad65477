import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../games';
import { kitOf } from '../boards';
import { seatWith } from './played';

interface Props {
  gameType: GameType;
  position: unknown;
  color: string;
  name: string;
  note?: ReactNode;
  isToMove: boolean;
  bubble?: ReactNode;
  /** A clock. */
  children?: ReactNode;
}

export function PlayerCard({
  gameType,
  position,
  color,
  name,
  note,
  isToMove,
  bubble,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const kit = kitOf(gameType);
  const score = kit.scoreOf?.(position, seatWith(gameType, color));
  return (
    <div data-player={color} className={`player-card ${isToMove ? 'border-brand' : 'border-line'}`}>
      <kit.Piece color={color} className="size-8 [grid-area:piece]" />
      <p
        className={`flex items-center text-sm leading-tight font-bold [grid-area:name] roomy:text-base ${note ? '' : children ? 'wide:row-end-3' : 'row-end-3!'}`}
      >
        <bdi className="truncate">{name}</bdi>
        <span className="sr-only">{t(`${gameType}Board:cells.${color}`)}</span>
        {score !== undefined && (
          <span data-score={score} className="ms-auto ps-1.5">
            <span
              aria-hidden
              className="block min-w-6 rounded-lg bg-ink px-1 text-center font-sans text-base leading-6 text-page"
            >
              {score}
            </span>
            <span className="sr-only">{t(`${gameType}Board:score`, { count: score })}</span>
          </span>
        )}
      </p>
      {bubble}
      {note && <p className="truncate text-xs text-muted [grid-area:note] roomy:text-sm">{note}</p>}
      {children && <div className="flex [grid-area:clock] upright:me-1.5 wide:ms-2">{children}</div>}
    </div>
  );
}
