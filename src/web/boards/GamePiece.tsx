import type { ComponentType, ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { Disc } from '../ui/Disc';
import type { PieceProps } from './kit';

// Pieces are loaded apart from the kits, so that a list of games does not load their boards.
const pieces = import.meta.glob<ComponentType<PieceProps>>('./*/Piece.tsx', {
  eager: true,
  import: 'default',
});

/** Draws the piece that stands for a seat. */
export function GamePiece({ gameType, ...props }: PieceProps & { gameType: GameType }): ReactNode {
  const Piece = pieces[`./${gameType}/Piece.tsx`] ?? Disc;
  return <Piece {...props} />;
}
