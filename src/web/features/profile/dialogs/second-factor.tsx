import { Copy, Smartphone } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CallReply } from '../../../../protocol/http';
import { useTranslation } from '../../../lib/i18n';
import { refetchCall } from '../../../lib/query';
import type { Sender } from '../../../lib/use-sender';
import { CopyButton } from '../../../ui/CopyButton';
import { CodeField, PasswordField } from '../../../ui/SecretFields';
import { FormDialog } from '../../../ui/FormDialog';
import { Notice } from '../../../ui/Notice';
import { QrPicture } from '../../../ui/QrPicture';
import { toast } from '../../../ui/toasts';

type Fields = (name: string) => string;
type Props = { onClose: () => void };

function reread(): void {
  refetchCall('GET /users/profile');
  refetchCall('GET /auth/logins');
  refetchCall('GET /auth/second-factor');
}

/** The recovery codes come before it is turned on, so that a lost reply or a closed tab cannot lose them. */
export function AddSecondFactor({ isUnfinished, onClose }: Props & { isUnfinished: boolean }): ReactNode {
  const { t } = useTranslation('personality');
  const [setup, setSetup] = useState<CallReply<'POST /auth/second-factor'>>();
  const [step, setStep] = useState<'resume' | 'password' | 'recovery' | 'app'>(
    isUnfinished ? 'resume' : 'password',
  );
  // Beginning here leaves a set-up unfinished too, which is not the one to warn of.
  const [hasEarlierKey] = useState(isUnfinished);
  const dialog = { title: t('secondFactor.title'), action: t('secondFactor.next'), onClose };

  async function begin(field: Fields, { send }: Sender): Promise<void> {
    setSetup(
      await send('POST /auth/second-factor', { body: { password: field('current') } }).finally(reread),
    );
  }

  async function confirm(field: Fields, { send }: Sender): Promise<void> {
    await send('POST /auth/second-factor/confirm', { body: { code: field('code') } }).finally(reread);
    toast(t('secondFactor.isOn'));
  }

  // The server still has the key from before a reload, so one that was scanned then need not be scanned again.
  if (step === 'resume')
    return (
      <FormDialog key="resume" {...dialog} action={t('account.addFactor.action')} save={confirm}>
        <p>{t('secondFactor.resume')}</p>
        <CodeField label={t('registration:code')} inputMode="numeric" />
        <button type="button" className="link -my-2 justify-self-start" onClick={() => setStep('password')}>
          {t('secondFactor.startAgain')}
        </button>
      </FormDialog>
    );
  if (!setup || step === 'password')
    return (
      <FormDialog key="password" {...dialog} save={begin} onSaved={() => setStep('recovery')}>
        <p>{t('secondFactor.lead')}</p>
        {hasEarlierKey && <Notice tone="info">{t('secondFactor.replaces')}</Notice>}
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
          className="rounded-xl bg-sunken py-3 text-center font-mono text-xs leading-6 select-all min-[22.5rem]:text-sm"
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
      <QrPicture link={setup.uri} className="mx-auto w-44 sm:w-56" />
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
