import type { ReactNode } from 'react';
import { Disc } from '../../ui/Disc';

interface Props {
  title: string;
  lead?: ReactNode;
  footer?: ReactNode;
  /** This is shown first, in a card of its own. */
  before?: ReactNode;
  /** This is shown last, in a card of its own. */
  after?: ReactNode;
  children: ReactNode;
}

const SIDE_CARD = 'card grid w-full max-w-md grid-cols-1 gap-3 p-5 roomy:p-8';

export function AuthCard({ title, lead, footer, before, after, children }: Props): ReactNode {
  return (
    <div className="patterned flex min-h-[calc(100svh-var(--header))] flex-wrap content-start items-start justify-center gap-4 px-3 py-4 sm:content-center roomy:py-12">
      {before && <div className={SIDE_CARD}>{before}</div>}
      <div className="card grid w-full max-w-md grid-cols-1 gap-5 p-5 roomy:p-8">
        <div>
          <div className="mb-4 hidden gap-1.5 roomy:flex">
            <Disc color="red" className="size-8" />
            <Disc color="yellow" className="size-8" />
          </div>
          <h1 className="text-2xl roomy:text-3xl">{title}</h1>
          {lead && <p className="mt-2 text-muted">{lead}</p>}
        </div>
        {children}
        {footer && (
          <p className="-mb-2 flex flex-wrap items-center justify-center gap-x-2 border-t border-line pt-3 text-muted">
            {footer}
          </p>
        )}
      </div>
      {after && <div className={SIDE_CARD}>{after}</div>}
    </div>
  );
}
