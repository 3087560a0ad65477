// The service worker shows each push, and opens its page on a tap.
import { directionOf } from '../../protocol/constants';
import type { PushPayload } from '../../protocol/push';

/** These are the parts of the worker's scope that are used here. The DOM's types cannot be mixed with a worker's. */
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window' }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

export async function showPush({ title, body, url, tag, lang, waiting }: PushPayload): Promise<void> {
  // Without `renotify`, a notification that replaces another would make no sound.
  const options = {
    body,
    tag,
    renotify: true,
    lang,
    dir: directionOf(lang),
    icon: '/push-icon.png',
    data: url,
  };
  // Safari is reported to keep an older notification with the same tag.
  for (const older of await worker.registration.getNotifications({ tag }).catch(() => [])) older.close();
  await worker.registration.showNotification(title, options);
  await navigator.setAppBadge?.(waiting).catch(() => undefined);
}

/** A tab is taken over only if it shows Home, since any other may hold a game or a form. */
export async function openNotification(notification: Notification): Promise<void> {
  const path = notification.data as string;
  notification.close();
  const tabs = await worker.clients.matchAll({ type: 'window' });
  const tabAt = (wanted: string): Tab | undefined => tabs.find(({ url }) => new URL(url).pathname === wanted);
  const [board, home] = [tabAt(path), tabAt('/')];
  if (board) await board.focus();
  else if (home) await Promise.allSettled([home.focus(), home.navigate(path)]);
  else await worker.clients.openWindow(path);
}
