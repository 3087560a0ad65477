import { Eye, EyeOff } from 'lucide-react';
import { useId, useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type Props = ComponentProps<'input'> & {
  label: string;
  error?: ReactNode;
  hint?: ReactNode;
  /** A button inside the field, at its end. */
  control?: ReactNode;
};

export function Field({ label, error, hint, control, className = '', ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-bold">
        {label}
      </label>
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
    </div>
  );
}

/** Plain text with an e-mail keyboard: the browser's own type would rewrite Arabic digits and domains. */
export function EmailField(props: Props): ReactNode {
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

export function PasswordField(props: Props): ReactNode {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <button
      type="button"
      aria-label={t(isShown ? 'hidePassword' : 'showPassword')}
      className="absolute inset-y-0 end-0 grid w-12 place-items-center rounded-xl text-muted hover:text-ink"
      onClick={() => setShown(!isShown)}
    >
      {isShown ? <EyeOff /> : <Eye />}
    </button>
  );
  return (
    <Field
      type={isShown ? 'text' : 'password'}
      dir="ltr"
      autoCapitalize="none"
      spellCheck={false}
      control={toggle}
      {...props}
    />
  );
}

export function TextArea({
  label,
  hint,
  ...area
}: ComponentProps<'textarea'> & { label: string; hint: string }): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-bold">
        {label}
      </label>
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
    </div>
  );
}

/** For a code from an authenticator app. It takes letters too, for a recovery code. */
export function CodeField(props: Props): ReactNode {
  return (
    <Field
      name="code"
      dir="ltr"
      autoComplete="one-time-code"
      autoCapitalize="characters"
      spellCheck={false}
      {...props}
    />
  );
}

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
