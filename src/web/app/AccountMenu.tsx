import { ChevronDown, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { shownNameOf } from '../lib/session';
import type { StoredUser } from '../lib/session';
import { optional } from './optional';
import { useMenu } from './use-menu';

// These come with the file that every signed-in player loads, so that a visitor's home page is spared them.
const Avatar = optional(async () => ({ default: (await import('./Live')).Avatar }));
export const AccountItems = optional(async () => ({ default: (await import('./Live')).AccountItems }));

type Props = { user: StoredUser };

/** The face of the menu's button. */
export function PointsAndAvatar({ user }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <span
        title={t('points', { count: user.score })}
        className="flex items-center gap-1 ps-1.5 font-sans text-[length:min(0.875rem,4vw)] font-bold"
      >
        <Star className="size-4 fill-yellow text-yellow-deep max-[22.4rem]:hidden" />
        <span data-points>{user.score}</span>
      </span>
      <span className="flex size-8 shrink-0">
        <Avatar avatar={user.avatar} className="size-8" />
      </span>
    </>
  );
}

/** On a wide screen. A phone has these items in its one menu. */
export function AccountMenu({ user }: Props): ReactNode {
  const { t } = useTranslation('layout');
  const { isOpen, setOpen, box, button } = useMenu<HTMLDivElement>();
  return (
    <div ref={box} className="relative max-lg:hidden">
      <button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        aria-controls="account-menu"
        className="btn btn-small gap-1.5 rounded-full px-1.5"
        onClick={() => setOpen(!isOpen)}
      >
        <span className="sr-only">
          {t('accountMenu')} ({t('common:points', { count: user.score })})
        </span>
        <span aria-hidden className="contents">
          <PointsAndAvatar user={user} />
          <ChevronDown className="size-4 text-muted" />
        </span>
      </button>
      <div
        id="account-menu"
        hidden={!isOpen}
        className="card absolute end-0 top-full mt-3 grid w-64 grid-cols-1 rounded-2xl p-2 shadow-float"
        onClick={() => setOpen(false)}
      >
        <p className="mb-1 grid grid-cols-1 justify-items-start border-b border-line px-3 pt-1 pb-2">
          <bdi className="max-w-full truncate font-bold">{shownNameOf(user)}</bdi>
          <span className="text-sm text-muted">
            {user.isGuest && `${t('common:guest.label')} · `}
            {t('common:points', { count: user.score })}
          </span>
        </p>
        <AccountItems user={user} />
      </div>
    </div>
  );
}
