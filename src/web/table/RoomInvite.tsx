import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage, useTranslation } from '../lib/i18n';
import { useOrigin } from '../lib/site';
import { CopyButton } from '../ui/CopyButton';
import { ShareLink } from '../ui/ShareLink';

export function RoomInvite({ roomId, isOverDays }: { roomId: string; isOverDays?: boolean }): ReactNode {
  const { t } = useTranslation('games');
  const link = `${useOrigin()}/join/${roomId}?lng=${useLanguage()}`;
  return (
    <div
      data-shows-room={isOverDays ? undefined : ''}
      data-invite
      className="grid grid-cols-1 gap-2 text-center"
    >
      <ShareLink isInvite link={link} text={t('room.shareText')} copyLabel={t('room.copyLink')} />
      <div className="flex flex-wrap items-center justify-between gap-2 rounded-2xl border border-dashed border-field bg-sunken p-1.5 ps-3">
        <p role="status" className="text-start leading-tight">
          <span className="block text-xs text-muted">{t('room.code')}</span>
          <output
            dir="ltr"
            translate="no"
            aria-live="off"
            className="block font-sans text-2xl font-bold tracking-widest select-all"
          >
            {roomId}
          </output>
        </p>
        <CopyButton text={roomId} label={t('room.copyCode')} Icon={Copy} />
      </div>
      <p className="text-sm text-muted">{t(isOverDays ? 'days.inviteText' : 'room.inviteText')}</p>
    </div>
  );
}
