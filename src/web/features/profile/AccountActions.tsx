import { Download, KeyRound, ShieldCheck, Trash2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '../../../protocol/http';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useCall } from '../../lib/query';
import { saveExport } from '../../lib/save-export';
import { toast } from '../../ui/toasts';
import { ChangePassword, DeleteAccount } from './dialogs';
import { AddSecondFactor, RemoveSecondFactor } from './SecondFactor';

interface ActionProps {
  name: string;
  Icon: LucideIcon;
  /** This replaces the usual explanation. */
  note?: string | false;
  onClick: () => void;
  children?: ReactNode;
}

function Action({ name, Icon, note, onClick, children }: ActionProps): ReactNode {
  const { t } = useTranslation('personality');
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
      <p className={`grow basis-64 text-sm ${note ? 'font-bold' : 'text-muted'}`}>
        {note || t(`account.${name}.text`)}
      </p>
      <button
        type="button"
        className={`btn btn-small text-sm sm:min-w-48 ${name === 'delete' ? 'text-bad' : ''}`}
        onClick={onClick}
      >
        <Icon />
        {t(`account.${name}.action`)}
      </button>
      {children}
    </li>
  );
}

function SecondFactorAction({ isOn }: { isOn: boolean }): ReactNode {
  const { t } = useTranslation('personality');
  const { data } = useCall('GET /auth/second-factor');
  const isUnfinished = !isOn && data?.isUnfinished === true;
  const [dialog, setDialog] = useState<'add' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <Action
      name={isOn ? 'removeFactor' : 'addFactor'}
      Icon={ShieldCheck}
      note={isUnfinished && t('secondFactor.unfinished')}
      onClick={() => setDialog(isOn ? 'remove' : 'add')}
    >
      {dialog === 'add' && <AddSecondFactor isUnfinished={isUnfinished} onClose={close} />}
      {dialog === 'remove' && <RemoveSecondFactor onClose={close} />}
    </Action>
  );
}

export function AccountActions({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const [dialog, setDialog] = useState<'password' | 'delete' | null>(null);
  const close = (): void => setDialog(null);

  function download(): void {
    call('GET /users/export').then(saveExport, (error: unknown) =>
      toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad'),
    );
  }

  return (
    <>
      <ul className="card divide-y divide-line">
        {!profile.isGuest && <Action name="password" Icon={KeyRound} onClick={() => setDialog('password')} />}
        {!profile.isGuest && <SecondFactorAction isOn={profile.hasSecondFactor} />}
        <Action name="export" Icon={Download} onClick={download} />
        <Action name="delete" Icon={Trash2} onClick={() => setDialog('delete')} />
      </ul>
      {dialog === 'password' && <ChangePassword profile={profile} onClose={close} />}
      {dialog === 'delete' && <DeleteAccount profile={profile} onClose={close} />}
    </>
  );
}
