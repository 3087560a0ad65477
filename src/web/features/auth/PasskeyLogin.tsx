import { FingerprintPattern } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { call, isApiError } from '../../lib/api';
import { useLanguage, useTranslation } from '../../lib/i18n';
import type { Sender } from '../../lib/use-sender';
import { signWithPasskey } from '../../passkeys/browser';
import { useCanUsePasskeys, useSiteHasPasskeys } from '../../passkeys/support';
import { failureNews } from '../../ui/account-problems';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { useNews } from '../../ui/late-news';
import { CodeField } from '../../ui/SecretFields';
import { finishLogin } from './finish-login';

function RecoveryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('registration');
  const language = useLanguage();
  const [needsCode, setNeedsCode] = useState(false);

  async function logIn(field: (name: string) => string, { send, requestId }: Sender): Promise<void> {
    const body = { recoveryCode: field('recoveryCode'), code: field('code') || undefined, requestId };
    try {
      finishLogin(t, language, await send('POST /auth/recovery', { body }));
    } catch (error) {
      if (isApiError(error, 'SECOND_FACTOR_REQUIRED')) setNeedsCode(true);
      // A suspension has a dialog of its own.
      if (!isApiError(error, 'ACCOUNT_BANNED')) throw error;
    }
  }

  return (
    <FormDialog title={t('passkeys.useCode')} action={t('login')} save={logIn} onClose={onClose}>
      <Field
        name="recoveryCode"
        label={t('passkeys.recoveryCode')}
        hint={t('passkeys.useCodeHint')}
        dir="ltr"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      {needsCode && <CodeField label={t('code')} hint={t('codeHint')} />}
    </FormDialog>
  );
}

export function PasskeyLogin(): ReactNode {
  const { t } = useTranslation('registration');
  const { tell } = useNews(t('login'));
  const language = useLanguage();
  const canUsePasskeys = useCanUsePasskeys();
  const [isRecovering, setRecovering] = useState(false);

  async function logIn(): Promise<void> {
    try {
      const passkey = await signWithPasskey();
      finishLogin(t, language, await call('POST /auth/passkeys/login', { body: { passkey } }));
    } catch (error) {
      if (!isApiError(error, 'ACCOUNT_BANNED')) tell(failureNews(t, error, t('loginFailed'), t('loginFail')));
    }
  }

  if (!useSiteHasPasskeys()) return null;
  return (
    <div className="-mb-3 grid grid-cols-1">
      {canUsePasskeys && (
        <Form onSubmit={logIn}>
          <Submit isQuiet>
            <FingerprintPattern />
            {t('passkeys.use')}
          </Submit>
        </Form>
      )}
      <button type="button" className="link justify-center text-sm" onClick={() => setRecovering(true)}>
        {t('passkeys.useCode')}
      </button>
      {isRecovering && <RecoveryDialog onClose={() => setRecovering(false)} />}
    </div>
  );
}
