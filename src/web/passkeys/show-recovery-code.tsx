import { Copy } from 'lucide-react';
import type { TFunction } from '../../protocol/strings';
import { CopyButton } from '../ui/CopyButton';
import { showDialog } from '../ui/dialogs';

/** The dialog belongs to the frame, so it stays when a new member is sent on from the page that made the code. */
export function showRecoveryCode(t: TFunction, code: string): void {
  void showDialog({
    tone: 'good',
    title: t('registration:passkeys.codeTitle'),
    text: t('registration:passkeys.codeText'),
    extra: (
      <>
        <p
          data-secret
          dir="ltr"
          className="rounded-xl bg-sunken p-3 text-center font-mono font-bold select-all"
        >
          {code}
        </p>
        <CopyButton text={code} label={t('registration:passkeys.copyCode')} Icon={Copy} />
      </>
    ),
  });
}
