import type { ReactNode } from 'react';
import { Disc } from '../../ui/Disc';

interface Props {
  title: string;
  lead?: ReactNode;
  footer?: ReactNode;
  /** This is shown first, in a card of its own. */
  before?: ReactNode;
  children: ReactNode;
}

export function AuthCard({ title, lead, footer, before, children }: Props): ReactNode {
  return (
    <div className="patterned flex min-h-[calc(100svh-var(--header))] flex-wrap content-start items-start justify-center gap-4 px-3 py-6 sm:content-center sm:py-12">
      {before && <div className="card grid w-full max-w-md grid-cols-1 gap-3 p-5 sm:p-8">{before}</div>}
      <div className="card grid w-full max-w-md grid-cols-1 gap-5 p-5 sm:p-8">
        <div>
          <div className="mb-4 flex gap-1.5 max-sm:hidden">
            <Disc color="red" className="size-8" />
            <Disc color="yellow" className="size-8" />
          </div>
          <h1 className="text-3xl">{title}</h1>
          {lead && <p className="mt-2 text-muted">{lead}</p>}
        </div>
        {children}
        {footer && (
          <p className="-mb-2 flex flex-wrap items-center justify-center gap-x-2 border-t border-line pt-3 text-muted">
            {footer}
          </p>
        )}
      </div>
    </div>
  );
}
