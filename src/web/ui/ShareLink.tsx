import { Link2, MessageCircle, QrCode, Share2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { useIsPupil } from '../lib/session';
import { whatsAppLink } from '../lib/share-links';
import { CopyButton } from './CopyButton';
import { Modal } from './Modal';
import { QrPicture } from './QrPicture';
import { SendButton } from './SendButton';

function QrDialog({ link, onClose }: { link: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={t('share.qrTitle')} onClose={onClose}>
      <QrPicture link={link} className="mx-auto w-64 max-w-full" />
      <p dir="ltr" className="my-4 text-center font-sans text-sm wrap-anywhere text-muted select-all">
        {link}
      </p>
      <button type="button" className="btn btn-primary w-full" onClick={onClose}>
        {t('ok')}
      </button>
    </Modal>
  );
}

/** Offers every way to share a link. The share sheet is offered only where the browser has one. */
export function ShareLink({
  link,
  text,
  copied = link,
  copyLabel,
  isInvite,
}: {
  link: string;
  text: string;
  copied?: string;
  copyLabel: string;
  /** An invite leads with one large button that sends it. */
  isInvite?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const isPupil = useIsPupil();
  const [isQrOpen, setQrOpen] = useState(false);
  const named = (key: string): object => ({ 'aria-label': t(key), title: t(key), className: 'btn btn-icon' });
  return (
    <div className="flex flex-wrap gap-2">
      {isInvite && <SendButton link={link} text={text} />}
      <div className="grid grow">
        <CopyButton text={copied} label={copyLabel} Icon={Link2} />
      </div>
      {!isInvite && 'share' in navigator && (
        <button
          type="button"
          {...named('share.sheet')}
          onClick={() => void navigator.share({ text, url: link }).catch(() => undefined)}
        >
          <Share2 />
        </button>
      )}
      {!isPupil && (
        <a
          href={whatsAppLink(`${text} ${link}`)}
          target="_blank"
          rel="noopener noreferrer"
          {...named('layout:share.messaging')}
        >
          <MessageCircle />
        </a>
      )}
      <button type="button" {...named('share.qr')} onClick={() => setQrOpen(true)}>
        <QrCode />
      </button>
      {isQrOpen && <QrDialog link={link} onClose={() => setQrOpen(false)} />}
    </div>
  );
}
