import type { ReactNode } from 'react';
import type { Controls } from './controls';

interface Props {
  label: string;
  drawing: ReactNode;
  group: Controls['group'];
  /** Classes that lay the buttons over the drawing. */
  area: string;
  /** The position in words, where the buttons do not tell all of it. */
  reading?: ReactNode;
  /** Further controls, which lie over the rest. */
  over?: ReactNode;
  children: ReactNode;
}

/** A drawing with real buttons over it. It is left to right in both languages, so that players mean the same cell. */
export function BoardFrame({ label, drawing, group, area, reading, over, children }: Props): ReactNode {
  return (
    <div dir="ltr" className="relative select-none [&>svg]:block [&>svg]:w-full">
      {drawing}
      <div role="group" aria-label={label} className={`absolute ${area}`} {...group}>
        {children}
      </div>
      {over}
      {reading && <div className="sr-only">{reading}</div>}
    </div>
  );
}
