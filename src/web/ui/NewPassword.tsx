import { Circle, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { newPasswordProblems, passwordChecklist } from '../../protocol/passwords';
import { useTranslation } from '../lib/i18n';
import { PasswordField } from './SecretFields';

export function newPasswordFieldProblems(field: (name: string) => string): string[] {
  const matches = field('password').normalize('NFC') === field('confirmPassword').normalize('NFC');
  return [...newPasswordProblems(field('password')), ...(matches ? [] : ['validation.passwordMismatch'])];
}

/** Renders the fields `password` and `confirmPassword`, and ticks off the rules as the user types. */
export function NewPassword({ label }: { label: string }): ReactNode {
  const { t } = useTranslation('registration');
  const [password, setPassword] = useState('');
  const rules = (
    <ul className="flex flex-wrap gap-x-4 gap-y-0.5">
      {Object.entries(passwordChecklist(password)).map(([rule, isMet]) => (
        <li key={rule} className={`flex items-center gap-1.5 ${isMet ? 'text-good' : ''}`}>
          {isMet ? <CircleCheck className="size-4" /> : <Circle className="size-4" />}
          {t(`rules.${rule}`)}
          <span className="sr-only">{t(isMet ? 'rules.met' : 'rules.unmet')}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <PasswordField
        name="password"
        label={label}
        autoComplete="new-password"
        hint={rules}
        onChange={(event) => setPassword(event.target.value)}
        onBlur={(event) => setPassword(event.target.value)}
      />
      <PasswordField name="confirmPassword" label={t('confirmPassword')} autoComplete="new-password" />
    </>
  );
}
