import type { ReactNode } from 'react';
import type { TFunction } from '../../protocol/strings';
import type { Unlock } from '../../protocol/unlocks';
import Connect4Picture from '../boards/connect4/Picture';
import { Avatar } from '../ui/Avatar';

export const unlockName = (t: TFunction, { kind, name }: Unlock): string =>
  t(`personality:${kind === 'avatar' ? 'avatars' : 'boardStyles'}.${name}`);

export function UnlockArt({ unlock, className }: { unlock: Unlock; className: string }): ReactNode {
  if (unlock.kind === 'avatar') return <Avatar avatar={unlock.name} className={className} />;
  return (
    <span data-board={unlock.name} className={`block shrink-0 ${className}`}>
      <Connect4Picture className="size-full" />
    </span>
  );
}
