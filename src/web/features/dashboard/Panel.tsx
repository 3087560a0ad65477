import type { ReactNode } from 'react';

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card grid grid-cols-1 gap-2 p-4">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h2 className="text-lg">{title}</h2>
        <span className="text-sm text-muted">{aside}</span>
      </div>
      {children}
    </section>
  );
}
