import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import type { Opponent } from '../../games/game';
import type { AvatarName } from '../../protocol/avatars';
import { KitPiece } from '../boards/KitArt';
import { kitOf } from '../boards';
import { useTranslation } from '../lib/i18n';
import { OpponentFace } from '../opponents/OpponentFace';
import { Avatar } from '../ui/Avatar';
import { PlayerLink } from '../ui/PlayerLink';
import { seatWith } from './played';

interface Props {
  gameType: GameType;
  position: unknown;
  color: string;
  name: string;
  userId?: string | null;
  avatar?: AvatarName | null;
  /** This is the computer's character, if it has the seat. */
  opponent?: Opponent;
  /** The profile opens in another tab, so that a stray tap takes nobody away from their game. */
  opensApart?: boolean;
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
  userId,
  avatar,
  opponent,
  opensApart,
  note,
  isToMove,
  bubble,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const kit = kitOf(gameType);
  const score = kit.scoreOf?.(position, seatWith(gameType, color));
  return (
    <div
      data-player={color}
      className={`player-card group relative ${isToMove ? 'border-brand' : 'border-line'}`}
    >
      {avatar || opponent ? (
        <span className="relative -ms-0.5 size-8 [grid-area:piece]">
          {opponent ? (
            <OpponentFace opponent={opponent} className="-mt-1 size-8" />
          ) : (
            <Avatar avatar={avatar} className="-mt-1 size-7.5" />
          )}
          <KitPiece gameType={gameType} color={color} className="absolute -end-1 -bottom-1.5 size-5.5" />
        </span>
      ) : (
        <KitPiece gameType={gameType} color={color} className="size-8 [grid-area:piece]" />
      )}
      <p
        className={`flex items-center text-sm leading-tight font-bold [grid-area:name] roomy:text-base ${note ? '' : children ? 'wide:not-group-has-data-said:row-end-3' : 'upright:row-end-3 wide:not-group-has-data-said:row-end-3'}`}
      >
        <PlayerLink userId={userId} name={name} target={opensApart ? '_blank' : undefined} />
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
      {note && <p className="relative truncate text-xs text-muted [grid-area:note] roomy:text-sm">{note}</p>}
      {children && <div className="flex [grid-area:clock] upright:me-1.5 wide:ms-2">{children}</div>}
    </div>
  );
}
