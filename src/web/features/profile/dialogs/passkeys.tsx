import type { ReactNode } from 'react';
import type { Profile } from '../../../../protocol/http';
import type { Passkey } from '../../../../protocol/http/passkeys';
import { cleanEmail, isolate } from '../../../../protocol/text';
import { emailProblems } from '../../../../protocol/validation';
import { call } from '../../../lib/api';
import { useLanguage, useTranslation } from '../../../lib/i18n';
import { refetchCall } from '../../../lib/query';
import { refreshUser } from '../../../lib/refresh-user';
import { useSettings } from '../../../lib/site';
import type { Sender } from '../../../lib/use-sender';
import { makePasskey } from '../../../passkeys/browser';
import { showRecoveryCode } from '../../../passkeys/show-recovery-code';
import { showDialog } from '../../../ui/dialogs';
import { EmailField } from '../../../ui/Field';
import { FormDialog } from '../../../ui/FormDialog';
import { NewPassword, newPasswordFieldProblems } from '../../../ui/NewPassword';
import { toast } from '../../../ui/toasts';
import { ProofFields, withProof } from './proof';

type Fields = (name: string) => string;

interface Props {
  profile: Profile;
  onClose: () => void;
}

export function AddPasskey({ profile, onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');

  async function save(field: Fields, { send }: Sender): Promise<void> {
    const passkey = await withProof(field, makePasskey);
    await send('POST /auth/passkeys', { body: { passkey } });
    refetchCall('GET /auth/passkeys');
    toast(t('account.addPasskey.done'));
  }

  const action = t('account.addPasskey.action');
  return (
    <FormDialog title={action} action={action} save={save} onClose={onClose}>
      <p>{t('account.addPasskey.text')}</p>
      <ProofFields profile={profile} />
    </FormDialog>
  );
}

export function RemovePasskey({ profile, passkey, onClose }: Props & { passkey: Passkey }): ReactNode {
  const { t } = useTranslation('personality');

  async function save(field: Fields): Promise<void> {
    await withProof(field, (proof) =>
      call('POST /auth/passkeys/remove', { body: { ...proof, id: passkey.id } }),
    ).finally(() => refetchCall('GET /auth/passkeys'));
    toast(t('account.removePasskey.done'));
  }

  const action = t('account.removePasskey.action');
  return (
    <FormDialog isDangerous title={action} action={action} save={save} onClose={onClose}>
      <p>{t('account.removePasskey.warning')}</p>
      <ProofFields profile={profile} />
    </FormDialog>
  );
}

export function NewRecoveryCode({ profile, onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');

  async function save(field: Fields): Promise<void> {
    const { recoveryCode } = await withProof(field, (body) => call('POST /auth/recovery-code', { body }));
    refetchCall('GET /auth/logins');
    showRecoveryCode(t, recoveryCode);
  }

  const action = t('account.recoveryCode.action');
  return (
    <FormDialog title={action} action={action} save={save} onClose={onClose}>
      <p>{t('account.recoveryCode.warning')}</p>
      <ProofFields profile={profile} />
    </FormDialog>
  );
}

export function AddAddress({ profile, onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const { sendsMail } = useSettings();
  const title = t('account.addAddress.action');

  const check = (field: Fields): string[] => [
    ...emailProblems(cleanEmail(field('email'))),
    ...newPasswordFieldProblems(field),
  ];

  async function save(field: Fields): Promise<void> {
    const details = { email: cleanEmail(field('email')), newPassword: field('password'), language };
    // If the reply is lost, the profile shows whether the address was added.
    const { email, isConfirmed } = await withProof(field, (proof) =>
      call('POST /auth/address', { body: { ...proof, ...details } }),
    ).finally(() => {
      refetchCall('GET /users/profile');
      void refreshUser();
    });
    if (isConfirmed) toast(t('account.addAddress.done'));
    else {
      const where = t(sendsMail ? 'registration:checkInbox' : 'registration:checkTerminal');
      void showDialog({
        tone: 'info',
        title,
        text: `${t('account.addAddress.pending', { email: isolate(email) })}\n${where}`,
      });
    }
  }

  return (
    <FormDialog title={title} action={t('save')} check={check} save={save} onClose={onClose}>
      <EmailField label={t('registration:email')} defaultValue={profile.pendingEmail} />
      <NewPassword label={t('registration:password')} />
      <ProofFields profile={profile} />
    </FormDialog>
  );
}
