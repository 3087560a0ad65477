// This file speaks to the browser's own side of Web Push.
import { SECOND } from '../../protocol/constants';
import type { CallInput } from '../../protocol/http';

/** On a first visit the service worker may still be fetching its files. */
const PATIENCE = 45 * SECOND;

export type Support = 'available' | 'blocked' | 'needsHomeScreen' | 'unsupported';

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
const isIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export function pushSupport(): Support {
  if ('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)
    return Notification.permission === 'denied' ? 'blocked' : 'available';
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return isIos() && isSecureContext && !isInstalled ? 'needsHomeScreen' : 'unsupported';
}

export const isPermitted = (): boolean =>
  pushSupport() === 'available' && Notification.permission === 'granted';

async function subscribe(publicKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // The server has no working subscription for this login, so an old one may be dead, or made with another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
}

type Subscription = CallInput<'POST /push/subscriptions'>['body'];

/** A browser that cannot reach its push service may never answer, so the wait is limited. */
export async function subscribeBrowser(publicKey: string): Promise<Subscription> {
  const tooSlow = new Promise<never>((_, reject) =>
    setTimeout(reject, PATIENCE, new Error('No subscription')),
  );
  return (await Promise.race([subscribe(publicKey), tooSlow])).toJSON() as Subscription;
}

/** A notification has done its work once its board is open. */
export async function closeNotifications(tag: string): Promise<void> {
  if (!isPermitted()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications({ tag })) ?? []) notification.close();
}
