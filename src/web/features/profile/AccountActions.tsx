import { Download, FingerprintPattern, KeyRound, LifeBuoy, Mail, ShieldCheck, Trash2, X } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Profile } from '../../../protocol/http';
import type { Passkey } from '../../../protocol/http/passkeys';
import { isolate } from '../../../protocol/text';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { formatMoment } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { saveExport } from '../../lib/save-export';
import { useCanUsePasskeys } from '../../passkeys/support';
import { toast } from '../../ui/toasts';
import { AccountDialog } from './AccountDialog';

interface ActionProps {
  name: string;
  Icon: LucideIcon;
  /** This replaces the usual explanation. */
  text?: string;
  /** This replaces it too, and stands out. */
  note?: string | false;
  onClick: () => void;
  children?: ReactNode;
}

function Action({ name, Icon, text, note, onClick, children }: ActionProps): ReactNode {
  const { t } = useTranslation('personality');
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
      <p className={`grow basis-64 text-sm ${note ? 'font-bold' : 'text-muted'}`}>
        {note || text || t(`account.${name}.text`)}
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
      {dialog === 'add' && (
        <AccountDialog name="AddSecondFactor" isUnfinished={isUnfinished} onClose={close} />
      )}
      {dialog === 'remove' && <AccountDialog name="RemoveSecondFactor" onClose={close} />}
    </Action>
  );
}

function PasskeyActions({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const canUsePasskeys = useCanUsePasskeys();
  const { data: passkeys = [] } = useCall('GET /auth/passkeys');
  const [dialog, setDialog] = useState<'add' | 'recoveryCode' | Passkey | null>(null);
  const props = { profile, onClose: () => setDialog(null) };
  const describe = ({ device, createdAt }: Passkey): string =>
    t('account.removePasskey.text', {
      device: isolate(device || t('logins.unknownDevice')),
      when: formatMoment(language, createdAt),
    });
  // An account with no address keeps its last passkey.
  const removable = profile.email || passkeys.length > 1 ? passkeys : [];
  return (
    <>
      {canUsePasskeys && (
        <Action name="addPasskey" Icon={FingerprintPattern} onClick={() => setDialog('add')} />
      )}
      {removable.map((passkey) => (
        <Action
          key={passkey.id}
          name="removePasskey"
          Icon={X}
          text={describe(passkey)}
          onClick={() => setDialog(passkey)}
        />
      ))}
      {(passkeys.length > 0 || !profile.email) && (
        <Action name="recoveryCode" Icon={LifeBuoy} onClick={() => setDialog('recoveryCode')} />
      )}
      {dialog && (
        <li className="contents">
          {dialog === 'add' && <AccountDialog name="AddPasskey" {...props} />}
          {dialog === 'recoveryCode' && <AccountDialog name="NewRecoveryCode" {...props} />}
          {typeof dialog === 'object' && <AccountDialog name="RemovePasskey" {...props} passkey={dialog} />}
        </li>
      )}
    </>
  );
}

export function AccountActions({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const [dialog, setDialog] = useState<'password' | 'address' | 'delete' | null>(null);
  const close = (): void => setDialog(null);

  function download(): void {
    call('GET /users/export').then(saveExport, (error: unknown) =>
      toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad'),
    );
  }

  const exporting = <Action name="export" Icon={Download} onClick={download} />;
  // A pupil's account is kept by their teacher.
  if (profile.classId) return <ul className="card">{exporting}</ul>;
  return (
    <>
      <ul className="card divide-y divide-line">
        {profile.email && <Action name="password" Icon={KeyRound} onClick={() => setDialog('password')} />}
        {profile.email && <SecondFactorAction isOn={profile.hasSecondFactor} />}
        {!profile.isGuest && <PasskeyActions profile={profile} />}
        {!profile.isGuest && !profile.email && (
          <Action
            name="addAddress"
            Icon={Mail}
            note={
              profile.pendingEmail &&
              t('account.addAddress.pending', { email: isolate(profile.pendingEmail) })
            }
            onClick={() => setDialog('address')}
          />
        )}
        {exporting}
        <Action name="delete" Icon={Trash2} onClick={() => setDialog('delete')} />
      </ul>
      {dialog === 'password' && <AccountDialog name="ChangePassword" profile={profile} onClose={close} />}
      {dialog === 'address' && <AccountDialog name="AddAddress" profile={profile} onClose={close} />}
      {dialog === 'delete' && <AccountDialog name="DeleteAccount" profile={profile} onClose={close} />}
    </>
  );
}
