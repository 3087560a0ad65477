import { Copy, Smartphone } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CallReply } from '../../../protocol/http';
import { refetchCall } from '../../lib/query';
import type { Sender } from '../../lib/resend';
import { CopyButton } from '../../ui/CopyButton';
import { CodeField, PasswordField } from '../../ui/SecretFields';
import { FormDialog } from '../../ui/FormDialog';
import { QrPicture } from '../../ui/QrPicture';
import { toast } from '../../ui/toasts';

type Fields = (name: string) => string;
type Props = { onClose: () => void };

const reread = (): void => (refetchCall('GET /users/profile'), refetchCall('GET /auth/logins'));

/** The recovery codes come before it is turned on, so that a lost reply or a closed tab cannot lose them. */
export function AddSecondFactor({ onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const [setup, setSetup] = useState<CallReply<'POST /auth/second-factor'>>();
  const [step, setStep] = useState<'password' | 'recovery' | 'app'>('password');
  const dialog = { title: t('secondFactor.title'), action: t('secondFactor.next'), onClose };

  async function begin(field: Fields, { send }: Sender): Promise<void> {
    setSetup(await send('POST /auth/second-factor', { body: { password: field('current') } }));
  }

  async function confirm(field: Fields, { send }: Sender): Promise<void> {
    await send('POST /auth/second-factor/confirm', { body: { code: field('code') } }).finally(reread);
    toast(t('secondFactor.isOn'));
  }

  if (!setup || step === 'password')
    return (
      <FormDialog key="password" {...dialog} save={begin} onSaved={() => setStep('recovery')}>
        <p>{t('secondFactor.lead')}</p>
        <PasswordField name="current" label={t('account.currentPassword')} autoComplete="current-password" />
      </FormDialog>
    );
  if (step === 'recovery')
    return (
      <FormDialog
        key="recovery"
        {...dialog}
        action={t('secondFactor.saved')}
        save={() => Promise.resolve()}
        onSaved={() => setStep('app')}
      >
        <p>{t('secondFactor.recovery')}</p>
        <ul
          data-recovery
          dir="ltr"
          className="rounded-xl bg-sunken p-3 text-center font-mono text-sm select-all"
        >
          {setup.recoveryCodes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <CopyButton text={setup.recoveryCodes.join('\n')} label={t('secondFactor.copyCodes')} Icon={Copy} />
      </FormDialog>
    );
  return (
    <FormDialog key="app" {...dialog} action={t('account.addFactor.action')} save={confirm}>
      <p>{t('secondFactor.scan')}</p>
      <QrPicture link={setup.uri} className="mx-auto w-44" />
      <p data-secret dir="ltr" className="text-center font-mono text-sm select-all">
        {setup.secret.replace(/.{4}(?=.)/g, '$& ')}
      </p>
      <a href={setup.uri} className="btn btn-small text-sm pointer-fine:hidden">
        <Smartphone />
        {t('secondFactor.openApp')}
      </a>
      <CodeField label={t('registration:code')} inputMode="numeric" />
    </FormDialog>
  );
}

export function RemoveSecondFactor({ onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');

  async function save(field: Fields, { send }: Sender): Promise<void> {
    const body = { password: field('current'), code: field('code') };
    await send('POST /auth/second-factor/remove', { body }).finally(reread);
    toast(t('secondFactor.isOff'));
  }

  return (
    <FormDialog
      title={t('secondFactor.title')}
      action={t('account.removeFactor.action')}
      save={save}
      onClose={onClose}
    >
      <PasswordField name="current" label={t('account.currentPassword')} autoComplete="current-password" />
      <CodeField label={t('registration:code')} hint={t('registration:codeHint')} />
    </FormDialog>
  );
}
