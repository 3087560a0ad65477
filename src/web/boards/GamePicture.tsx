import type { ComponentType, ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import type { PictureProps } from './kit';

interface PictureModule {
  default: ComponentType<PictureProps>;
  colours: string;
}

// Pictures are loaded apart from the kits, so that a page that only lists games does not load their boards.
// A production build leaves out the example game, as in `index.ts`.
const pictures = import.meta.env.PROD
  ? import.meta.glob<PictureModule>(['./*/Picture.tsx', '!./target/*'], { eager: true })
  : import.meta.glob<PictureModule>('./*/Picture.tsx', { eager: true });

/**
 * Returns the classes that give an element and its children a game's own `board`, `board-edge` and `hole`
 * colours.
 */
export const coloursOf = (gameType: GameType): string => pictures[`./${gameType}/Picture.tsx`]!.colours;

export function GamePicture({
  gameType,
  position,
  className = '',
}: PictureProps & { gameType: GameType }): ReactNode {
  const { default: Picture, colours } = pictures[`./${gameType}/Picture.tsx`]!;
  return <Picture position={position} className={`${colours} ${className}`} />;
}
