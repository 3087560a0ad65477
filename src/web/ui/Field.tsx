import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { Labelled } from './Labelled';

export type FieldProps = ComponentProps<'input'> & {
  label: string;
  error?: ReactNode;
  hint?: ReactNode;
  /** This button is shown inside the field, at its end. */
  control?: ReactNode;
};

export function Field({ label, error, hint, control, className = '', ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <div className="relative" dir={input.dir === 'ltr' ? 'ltr' : undefined}>
        <input
          id={id}
          aria-invalid={error ? true : undefined}
          aria-describedby={error || hint ? `${id}-note` : undefined}
          className={`input ${control ? 'pe-12' : ''} ${className}`}
          {...input}
        />
        {control}
      </div>
      <div id={`${id}-note`} className="text-sm *:mt-1.5">
        {error && (
          <div role="alert" className="text-bad">
            {error}
          </div>
        )}
        {hint && <div className="text-muted">{hint}</div>}
      </div>
    </Labelled>
  );
}

/**
 * This is a text field with an e-mail keyboard, because `type="email"` would rewrite Arabic digits and
 * domains.
 */
export function EmailField(props: FieldProps): ReactNode {
  return (
    <Field
      name="email"
      dir="ltr"
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}
