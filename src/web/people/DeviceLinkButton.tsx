import { KeyRound, MonitorSmartphone } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { LIFETIMES } from '../../protocol/constants';
import { call } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { refetchCall } from '../lib/query';
import { useDelay } from '../lib/timers';
import { useSender } from '../lib/use-sender';
import { CopyButton } from '../ui/CopyButton';
import { Spinner } from '../ui/Loading';
import { Modal, ModalActions } from '../ui/Modal';
import { Notice } from '../ui/Notice';
import { QrPicture } from '../ui/QrPicture';
import { toast } from '../ui/toasts';
import { Unconfirmed } from '../ui/Unconfirmed';

/** It has no share sheet and no chat app's button, so that nobody takes the link for an invite. */
function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('personality');
  const warningId = useId();
  const sender = useSender();
  const [problem, setProblem] = useState('');
  const [isExpired, setExpired] = useState(false);
  useDelay(LIFETIMES.deviceLink, () => setExpired(true));

  async function cancel(): Promise<void> {
    setProblem('');
    try {
      await sender.send('DELETE /auth/device-link');
      toast(t('deviceLink.cancelled'));
      onClose();
    } catch (error) {
      setProblem(describeFailure(t, error, t('common:saveFailed')).join(' '));
    }
  }

  return (
    <Modal title={t('deviceLink.open')} describedBy={warningId} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <p id={warningId} className="rounded-2xl bg-yellow/15 p-3 text-sm">
          <strong className="block">{t('deviceLink.notAnInvite')}</strong>
          {t('deviceLink.warning')}
        </p>
        {isExpired ? (
          <Notice tone="info">{t('deviceLink.expired')}</Notice>
        ) : (
          <>
            <QrPicture link={link} className="mx-auto w-44" />
            <p className="text-center text-sm text-muted">{t('deviceLink.how')}</p>
            <CopyButton text={link} label={t('deviceLink.copy')} Icon={KeyRound} />
          </>
        )}
        <Unconfirmed sender={sender} />
        {problem && <Notice tone="bad">{problem}</Notice>}
        <ModalActions>
          {!isExpired && (
            <button type="button" className="btn" onClick={() => void cancel()}>
              {t('deviceLink.cancel')}
            </button>
          )}
          <button type="button" className="btn btn-primary" onClick={onClose}>
            {t('deviceLink.done')}
          </button>
        </ModalActions>
      </div>
    </Modal>
  );
}

export default function DeviceLinkButton({ roomId }: { roomId?: string }): ReactNode {
  const { t } = useTranslation('personality');
  const [link, setLink] = useState<string | null>(null);
  const [isMaking, setMaking] = useState(false);

  async function make(): Promise<void> {
    // Each link replaces the last, so a second tap could leave a dead one on show.
    if (isMaking) return;
    setMaking(true);
    try {
      setLink((await call('POST /auth/device-link', { body: { roomId } })).link);
    } catch (error) {
      toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad');
    }
    setMaking(false);
  }

  function close(): void {
    setLink(null);
    refetchCall('GET /auth/logins');
  }

  return (
    <>
      <button
        type="button"
        className="link self-start text-sm"
        aria-busy={isMaking}
        onClick={() => void make()}
      >
        {isMaking ? <Spinner className="size-4" /> : <MonitorSmartphone className="size-4" />}
        {t('deviceLink.open')}
      </button>
      {link && <LinkDialog link={link} onClose={close} />}
    </>
  );
}
