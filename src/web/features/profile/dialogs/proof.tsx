// A member proves again who they are before a change to how they log in, and before deleting their account.
import type { ReactNode } from 'react';
import type { Profile } from '../../../../protocol/http';
import type { Proof } from '../../../../protocol/http/accounts';
import { isApiError } from '../../../lib/api';
import { useTranslation } from '../../../lib/i18n';
import { signWithPasskey } from '../../../passkeys/browser';
import { Field } from '../../../ui/Field';
import { CodeField, PasswordField } from '../../../ui/SecretFields';

export function ProofFields({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('registration');
  if (profile.isGuest) return null;
  if (!profile.email)
    return (
      <details>
        <summary className="link text-sm">{t('passkeys.noPasskeyHere')}</summary>
        <Field
          name="current"
          label={t('passkeys.recoveryCode')}
          dir="ltr"
          autoComplete="off"
          spellCheck={false}
        />
      </details>
    );
  return (
    <>
      <PasswordField
        name="current"
        label={t('personality:account.currentPassword')}
        autoComplete="current-password"
      />
      {profile.hasSecondFactor && <CodeField label={t('code')} hint={t('codeHint')} />}
    </>
  );
}

/** Sends what was typed in `ProofFields`. If the server wants more, the passkey is asked for. */
export async function withProof<T>(
  field: (name: string) => string,
  send: (proof: Proof) => Promise<T>,
): Promise<T> {
  try {
    return await send({ password: field('current'), code: field('code') });
  } catch (error) {
    if (!isApiError(error, 'PROOF_REQUIRED')) throw error;
    return send({ passkey: await signWithPasskey() });
  }
}
