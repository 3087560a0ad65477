import type { ReactNode } from 'react';
import type { AvatarName } from '../../protocol/avatars';
import { AVATAR_ART } from './avatar-art';

export function Avatar({
  avatar,
  className = 'size-10',
}: {
  avatar: AvatarName | null | undefined;
  className?: string;
}): ReactNode {
  const [background, ...layers] = (avatar && AVATAR_ART[avatar]) ?? ['#c5cbdb'];
  return (
    <svg
      viewBox="0 0 48 48"
      aria-hidden
      data-avatar={avatar}
      className={`shrink-0 rounded-full ${className}`}
    >
      <path d="M0 0h48v48H0z" fill={background} />
      {layers.map(([fill, path]) => (
        <g key={path} fill={fill}>
          <path d={path} />
          <path d={path} transform="matrix(-1 0 0 1 48 0)" />
        </g>
      ))}
    </svg>
  );
}
