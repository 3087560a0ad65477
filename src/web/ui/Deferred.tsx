import { useDeferredValue } from 'react';
import type { ReactNode } from 'react';

interface Props {
  /** A change that comes with a new stage is drawn at once. */
  stage?: string;
  children: ReactNode;
}

/** Changes to its children are drawn a moment after the rest of the page, so that they do not hold up a tap's effect. */
export function Deferred({ stage, children }: Props): ReactNode {
  const [earlierStage, earlier] = [useDeferredValue(stage), useDeferredValue(children)];
  return earlierStage === stage ? earlier : children;
}
