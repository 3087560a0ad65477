import type { ReactNode } from 'react';
import { Notice } from '../ui/Notice';
import { Unconfirmed } from '../ui/Unconfirmed';
import type { Actions } from './use-actions';

/** Tells the player when an action has failed, or is not yet confirmed. */
export function Outcome({ actions }: { actions: Actions }): ReactNode {
  return (
    <>
      <Unconfirmed sender={actions.sender} />
      {actions.problem && <Notice tone="bad">{actions.problem}</Notice>}
    </>
  );
}
