import type { ComponentType, ReactNode } from 'react';
import type { GameType } from '../../games';
import type { PictureProps } from './kit';

// Found apart from the kits, so that a page which only lists games does not load their boards.
const pictures = import.meta.glob<ComponentType<PictureProps>>('./*/Picture.tsx', {
  eager: true,
  import: 'default',
});

export function GamePicture({ gameType, ...props }: PictureProps & { gameType: GameType }): ReactNode {
  const Picture = pictures[`./${gameType}/Picture.tsx`]!;
  return <Picture {...props} />;
}
