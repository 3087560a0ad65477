import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { Labelled } from './Labelled';

export function TextArea({
  label,
  hint,
  ...area
}: ComponentProps<'textarea'> & { label: string; hint: string }): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <textarea
        id={id}
        rows={3}
        dir="auto"
        aria-describedby={`${id}-note`}
        className="input block h-auto py-2"
        {...area}
      />
      <p id={`${id}-note`} className="mt-1.5 text-sm text-muted">
        {hint}
      </p>
    </Labelled>
  );
}
