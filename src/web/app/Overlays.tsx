import { WifiOff } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { announcements } from '../lib/announce';
import { useTranslation } from '../lib/i18n';
import { isOnline } from '../lib/network';
import { suspension, useUser } from '../lib/session';
import { useHydrated, useSettings } from '../lib/site';
import { useStore } from '../lib/store';
import { openDialogs } from '../ui/dialogs';
import { TONES } from '../ui/Notice';
import { currentToast } from '../ui/toasts';
import { optional } from './optional';
import { isBoardPage } from './routes';
import type { Route } from './routes';

const Live = optional(() => import('./Live'));
const Suspended = optional(() => import('./Suspended'));
const Analytics = optional(() => import('./Analytics'));
const Announcement = optional(() => import('./Announcement'));
const loadDialog = () => import('../ui/SharedDialog');
const SharedDialog = optional(async () => ({ default: (await loadDialog()).SharedDialog }));

function Toast(): ReactNode {
  const toast = useStore(currentToast);
  const tone = toast && TONES[toast.tone];
  return (
    <div
      role="status"
      data-toast
      className="pointer-events-none absolute inset-x-3 bottom-full flex justify-center"
    >
      {tone && (
        <p className="card rise flex min-h-11 items-center gap-2.5 rounded-2xl px-4 py-2 font-bold shadow-float">
          <tone.Icon className={tone.text} />
          {toast.text}
        </p>
      )}
    </div>
  );
}

function Announcer(): ReactNode {
  return (
    <div role="log" aria-live="polite" className="sr-only">
      {useStore(announcements).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** Everything that floats over the page. */
export function Overlays({ route }: { route: Route }): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const online = useStore(isOnline);
  const [dialog] = useStore(openDialogs);
  const suspended = useStore(suspension);
  const { analyticsId, announcement } = useSettings();
  const isHydrated = useHydrated();
  // A dialog often reports a lost connection, so its file is fetched as soon as the page is on show.
  useEffect(() => void loadDialog().catch(() => undefined), []);
  return (
    <>
      <div className="sticky bottom-(--bottom-tabs) z-20 mx-auto grid w-full max-w-md grid-cols-1 px-3 *:mb-3">
        <Toast />
        {!online && (
          <p
            data-offline-banner
            role="status"
            className="rise flex items-center gap-3 rounded-2xl bg-ink px-4 py-3 text-sm font-bold text-page"
          >
            <WifiOff />
            {t('offline.banner')}
          </p>
        )}
        {announcement && !isBoardPage(route) && route.name !== 'projector' && (
          <Announcement texts={announcement} />
        )}
        {isHydrated && user?.id && <Live key={user.id} userId={user.id} route={route} />}
        {isHydrated && analyticsId && <Analytics id={analyticsId} route={route} />}
      </div>
      <Announcer />
      {suspended && <Suspended {...suspended} />}
      {dialog && <SharedDialog key={dialog.id} {...dialog} />}
    </>
  );
}
