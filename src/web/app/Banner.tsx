import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { RoomState } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import { matchPath } from '../lib/my-matches';
import { Link } from '../lib/router';

type Props = ComponentProps<'section'> & { room: RoomState; onHide?: () => void };

/** News of your online room, on any other page, with the way to its board. */
export function Banner({ room: { roomId }, onHide, children, ...section }: Props): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <section
      aria-label={t('room.label')}
      className="rise flex flex-wrap items-center justify-end gap-3 rounded-2xl bg-board p-3 ps-4 text-white shadow-float"
      {...section}
    >
      <div className="min-w-0 grow basis-24 text-sm">{children}</div>
      <Link to={matchPath(roomId)} className="btn btn-gold btn-small text-sm">
        {t('room.open')}
      </Link>
      {onHide && (
        <button
          type="button"
          aria-label={t('room.hide')}
          className="-mx-2 grid size-11 shrink-0 place-items-center rounded-xl outline-white"
          onClick={onHide}
        >
          <X />
        </button>
      )}
    </section>
  );
}
