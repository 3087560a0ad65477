import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../lib/i18n';
import { useOrigin } from '../lib/site';
import { CopyButton } from '../ui/CopyButton';
import { ShareLink } from '../ui/ShareLink';

export function RoomInvite({ roomId }: { roomId: string }): ReactNode {
  const { t } = useTranslation('games');
  const link = `${useOrigin()}/join/${roomId}?lng=${useLanguage()}`;
  return (
    <div data-shows-room className="grid grid-cols-1 gap-2 text-center">
      <p role="status" className="rounded-2xl border border-dashed border-field bg-sunken px-3 py-2">
        <span className="block text-sm text-muted">{t('room.code')}</span>
        <output
          dir="ltr"
          translate="no"
          aria-live="off"
          className="block font-sans text-4xl font-bold tracking-widest select-all"
        >
          {roomId}
        </output>
      </p>
      <CopyButton text={roomId} label={t('room.copyCode')} Icon={Copy} />
      <ShareLink link={link} text={t('room.shareText')} copyLabel={t('room.copyLink')} />
      <p className="text-sm text-muted">{t('room.inviteText')}</p>
    </div>
  );
}
