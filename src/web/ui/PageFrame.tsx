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
    <div className={`container-page min-h-[80svh] pt-4 pb-8 roomy:py-12 ${isNarrow ? 'max-w-3xl' : ''}`}>
      <div className="mb-4 flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-1 roomy:mb-8 roomy:gap-y-3">
        <h1 className="min-w-0 text-2xl sm:text-3xl roomy:text-5xl">{title}</h1>
        {action}
        {lead && <p className="w-full text-muted roomy:text-lg">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
