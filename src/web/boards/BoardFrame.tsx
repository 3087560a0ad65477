import type { ReactNode } from 'react';
import type { Controls } from './controls';

interface Props {
  label: string;
  drawing: ReactNode;
  group: Controls['group'];
  /** These classes lay the buttons over the drawing. */
  area: string;
  /** This describes the position for a screen reader, where the buttons' labels do not tell all of it. */
  reading?: ReactNode;
  /** These further controls lie on top of the buttons. */
  over?: ReactNode;
  children: ReactNode;
}

/**
 * The frame lays real buttons over a drawing. It runs left to right in both languages, so that both players
 * mean the same cell.
 */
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
