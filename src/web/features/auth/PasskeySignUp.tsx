import { FingerprintPattern } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LoggedIn } from '../../../protocol/http';
import { useEntry } from '../../lib/entry';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { beginSession, useUser } from '../../lib/session';
import { suggestName } from '../../lib/suggest-name';
import { useSender } from '../../lib/use-sender';
import { makePasskey } from '../../passkeys/browser';
import { showRecoveryCode } from '../../passkeys/show-recovery-code';
import { failureNews } from '../../ui/account-problems';
import { Form, Submit } from '../../ui/Form';
import { useNews } from '../../ui/late-news';
import { Unconfirmed } from '../../ui/Unconfirmed';

/** Makes a member in one tap. A guest keeps their name, and a visitor is given one that they can change later. */
export function PasskeySignUp(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell } = useNews(t('register'));
  const language = useLanguage();
  const user = useUser();
  const { invitation } = useEntry();

  async function signUp(): Promise<void> {
    const name = user ? undefined : suggestName(t);
    try {
      const passkey = await makePasskey({ name, invitation });
      const reply = await sender.send('POST /auth/passkeys', {
        body: { passkey, name, language, invitation },
      });
      // The guard sees the session begin, and goes on to the page that asked for it.
      beginSession(reply as LoggedIn);
      showRecoveryCode(t, reply.recoveryCode!);
    } catch (error) {
      tell(failureNews(t, error, t('passkeys.notMade'), t('registerFail')));
    }
  }

  return (
    <>
      <Form onSubmit={signUp}>
        <Submit>
          <FingerprintPattern />
          {t('passkeys.signUp')}
        </Submit>
        <p className="-mt-2 text-center text-sm text-muted">{t('passkeys.signUpHint')}</p>
        <Unconfirmed sender={sender} />
      </Form>
      <p className="flex items-center gap-3 text-sm text-muted before:h-px before:grow before:bg-line after:h-px after:grow after:bg-line">
        {t('passkeys.orForm')}
      </p>
    </>
  );
}
