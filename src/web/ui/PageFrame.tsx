import type { ReactNode } from 'react';

interface Props {
  title: ReactNode;
  lead?: ReactNode;
  action?: ReactNode;
  isNarrow?: boolean;
  children: ReactNode;
}

export function PageFrame({ title, lead, action, isNarrow = false, children }: Props): ReactNode {
  return (
    <div className={`container-page min-h-[80svh] py-8 sm:py-14 ${isNarrow ? 'max-w-3xl' : ''}`}>
      <div className="mb-6 flex flex-wrap items-end justify-between gap-4 sm:mb-8">
        <div className="min-w-0">
          <h1 className="text-3xl sm:text-5xl">{title}</h1>
          {lead && <p className="mt-2 max-w-2xl text-muted sm:mt-3 sm:text-lg">{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}
