import { useDeferredValue } from 'react';
import type { ReactNode } from 'react';

/** Changes to its children are drawn a moment after the rest of the page, so that they do not hold up a tap's effect. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(children);
}
