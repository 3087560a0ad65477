import { Download, KeyRound, ShieldCheck, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MINUTE } from '../../../protocol/constants';
import type { Profile } from '../../../protocol/http';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { toast } from '../../ui/toasts';
import { ChangePassword, DeleteAccount } from './dialogs';
import { AddSecondFactor, RemoveSecondFactor } from './SecondFactor';

function saveAsFile(name: string, data: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

export function AccountActions({ profile }: { profile: Profile }): ReactNode {
  const { isGuest, hasSecondFactor } = profile;
  const { t } = useTranslation('personality');
  const [dialog, setDialog] = useState<'password' | 'addFactor' | 'removeFactor' | 'delete' | null>(null);
  const close = (): void => setDialog(null);

  function download(): void {
    call('GET /users/export').then(
      (data) => saveAsFile('dorak-data.json', data),
      (error: unknown) => toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad'),
    );
  }

  const factor = hasSecondFactor ? 'removeFactor' : 'addFactor';
  const forMembers = [
    { name: 'password', Icon: KeyRound, onClick: () => setDialog('password') },
    { name: factor, Icon: ShieldCheck, onClick: () => setDialog(factor) },
  ];
  const actions = [
    ...(isGuest ? [] : forMembers),
    { name: 'export', Icon: Download, onClick: download },
    { name: 'delete', Icon: Trash2, onClick: () => setDialog('delete') },
  ];
  return (
    <>
      <ul className="card divide-y divide-line">
        {actions.map(({ name, Icon, onClick }) => (
          <li key={name} className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
            <p className="grow basis-64 text-sm text-muted">{t(`account.${name}.text`)}</p>
            <button
              type="button"
              className={`btn btn-small text-sm sm:min-w-48 ${name === 'delete' ? 'text-bad' : ''}`}
              onClick={onClick}
            >
              <Icon />
              {t(`account.${name}.action`)}
            </button>
          </li>
        ))}
      </ul>
      {dialog === 'password' && <ChangePassword profile={profile} onClose={close} />}
      {dialog === 'addFactor' && <AddSecondFactor onClose={close} />}
      {dialog === 'removeFactor' && <RemoveSecondFactor onClose={close} />}
      {dialog === 'delete' && <DeleteAccount profile={profile} onClose={close} />}
    </>
  );
}
