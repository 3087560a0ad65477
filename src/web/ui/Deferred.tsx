import { useDeferredValue } from 'react';
import type { ReactNode } from 'react';

interface Props {
  /** A change that comes with a new state is drawn at once, so the children never miss a state. */
  state: unknown;
  children: ReactNode;
}

/** Changes to its children are drawn a moment after the rest of the page, so that they do not hold up a tap's effect. */
export function Deferred({ state, children }: Props): ReactNode {
  const [earlierState, earlier] = [useDeferredValue(state), useDeferredValue(children)];
  return earlierState === state ? earlier : children;
}
