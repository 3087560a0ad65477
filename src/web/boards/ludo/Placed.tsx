import type { ComponentProps, ReactNode } from 'react';
import { WIDTH } from './geometry';
import type { Point } from './geometry';
import { translation } from './layout';

const SQUARE = `${100 / WIDTH}%`;

/** This box is one square in size, and lies over the board at a point. What is in it is centred, and may be larger. */
export function Placed({ at, className = '', ...rest }: ComponentProps<'div'> & { at: Point }): ReactNode {
  return (
    <div
      {...rest}
      className={`absolute inset-0 m-auto flex items-center justify-center *:shrink-0 ${className}`}
      style={{ width: SQUARE, height: SQUARE, transform: translation(at) }}
    />
  );
}
