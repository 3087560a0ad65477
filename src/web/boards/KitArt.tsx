// A page that has loaded a game's kit draws its art with these. `GamePicture` and `GamePiece` would load every game's.
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { Disc } from '../ui/Disc';
import { kitOf } from '.';
import type { PictureProps, PieceProps } from './kit';

export function KitPicture({
  gameType,
  position,
  className = '',
}: PictureProps & { gameType: GameType }): ReactNode {
  const { Picture, colours } = kitOf(gameType);
  return <Picture position={position} className={`${colours} ${className}`} />;
}

export function KitPiece({ gameType, ...props }: PieceProps & { gameType: GameType }): ReactNode {
  const { Piece = Disc } = kitOf(gameType);
  return <Piece {...props} />;
}
