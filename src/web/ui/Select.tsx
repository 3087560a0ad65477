import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';

export function Select({
  label,
  children,
  ...select
}: ComponentProps<'select'> & { label: string }): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-bold">
        {label}
      </label>
      <select id={id} className="input" {...select}>
        {children}
      </select>
    </div>
  );
}
