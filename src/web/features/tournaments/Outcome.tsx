import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { Unconfirmed } from '../../ui/Unconfirmed';
import type { Actions } from './use-actions';

/** Says so when an action has failed, or is not yet known to have worked. */
export function Outcome({ actions }: { actions: Actions }): ReactNode {
  return (
    <>
      <Unconfirmed sender={actions.sender} />
      {actions.problem && <Notice tone="bad">{actions.problem}</Notice>}
    </>
  );
}
