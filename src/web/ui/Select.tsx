import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { Labelled } from './Labelled';

export function Select({
  label,
  children,
  ...select
}: ComponentProps<'select'> & { label: string }): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <select id={id} className="input" {...select}>
        {children}
      </select>
    </Labelled>
  );
}
