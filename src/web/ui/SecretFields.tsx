import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Field } from './Field';
import type { FieldProps } from './Field';

export function PasswordField(props: FieldProps): ReactNode {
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

/** This field takes a code from an authenticator app. It takes letters too, for a recovery code. */
export function CodeField(props: FieldProps): ReactNode {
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
