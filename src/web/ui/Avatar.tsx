import type { ReactNode } from 'react';
import type { AvatarName } from '../../protocol/avatars';
import { AVATAR_ART } from './avatar-art';
import { Face } from './Face';

export function Avatar({
  avatar,
  className = 'size-10',
}: {
  avatar: AvatarName | null | undefined;
  className?: string;
}): ReactNode {
  const art = (avatar && AVATAR_ART[avatar]) ?? ['#c5cbdb'];
  return <Face art={art} data-avatar={avatar} className={className} />;
}
