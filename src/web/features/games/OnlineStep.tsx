import type { ReactNode } from 'react';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { Notice } from '../../ui/Notice';

/** The card around a form that asks for a seat. It says why a request was refused, or cannot be sent. */
export function OnlineStep({
  problem,
  children,
}: {
  problem: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="card grid grid-cols-1 gap-4 p-3 max-sm:[&>form]:gap-2.5 sm:p-6">
      {children}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <ConnectionNotice />
    </div>
  );
}
