import type { ComponentType, ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { Disc } from '../ui/Disc';
import type { PieceProps } from './kit';

type PieceComponent = ComponentType<PieceProps>;

// Pieces are loaded apart from the kits, so that a list of games does not load their boards.
// A production build leaves out the example game, as in `index.ts`.
const pieces = import.meta.env.PROD
  ? import.meta.glob<PieceComponent>(['./*/Piece.tsx', '!./target/*'], { eager: true, import: 'default' })
  : import.meta.glob<PieceComponent>('./*/Piece.tsx', { eager: true, import: 'default' });

/** Draws the piece that stands for a seat. */
export function GamePiece({ gameType, ...props }: PieceProps & { gameType: GameType }): ReactNode {
  const Piece = pieces[`./${gameType}/Piece.tsx`] ?? Disc;
  return <Piece {...props} />;
}
