import type { ComponentProps, ReactNode } from 'react';
import type { FaceArt } from './face-art';

export function Face({ art, className, ...svg }: ComponentProps<'svg'> & { art: FaceArt }): ReactNode {
  const [background, ...layers] = art;
  return (
    <svg viewBox="0 0 48 48" aria-hidden className={`shrink-0 rounded-full ${className}`} {...svg}>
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
