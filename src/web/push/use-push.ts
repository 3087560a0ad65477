import { useEffect, useEffectEvent, useState } from 'react';
import type { PushSettings } from '../../protocol/http';
import { call } from '../lib/api';
import { useLanguage, useTranslation } from '../lib/i18n';
import { setCached, useCall } from '../lib/query';
import { useUser } from '../lib/session';
import { saved } from '../lib/storage';
import { isPermitted, pushSupport, subscribeBrowser } from './browser';
import type { Support } from './browser';

export interface Push {
  /** This is undefined until the server has answered. */
  settings?: PushSettings;
  support: Support;
  isOn: boolean;
  isBusy: boolean;
  problem: string | null;
  /** Call this only from a tap, because it may ask for permission. */
  turn: (isOn: boolean) => Promise<void>;
}

/** The browser remembers the id of the user who turned push on here, or else that the answer was no. */
export const hasSaidNo = (): boolean => saved.get('push') === 'no';
export const sayNo = (): void => saved.set('push', 'no');

/** Turns push on and off for this browser. */
export function usePush(): Push {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const userId = useUser()?.id;
  const { data: settings } = useCall('GET /push/settings');
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function subscribe(known: PushSettings): Promise<void> {
    await call('POST /push/subscriptions', { body: await subscribeBrowser(known.publicKey) });
    saved.set('push', userId!);
    setCached('GET /push/settings', { ...known, isSubscribed: true });
  }

  async function turnOn(known: PushSettings): Promise<void> {
    const permission = await Notification.requestPermission();
    if (permission === 'denied') setProblem(t('push.blocked'));
    if (permission !== 'granted') return;
    // Pushes come in the account's language, which may have been chosen on another device.
    await call('PUT /users/language', { body: { language } });
    await subscribe(known);
  }

  async function turnOff(known: PushSettings): Promise<void> {
    await call('DELETE /push/subscriptions');
    sayNo();
    setCached('GET /push/settings', { ...known, isSubscribed: false });
  }

  async function turn(isOn: boolean): Promise<void> {
    if (isBusy || !settings) return;
    setBusy(true);
    setProblem(null);
    await (isOn ? turnOn : turnOff)(settings).catch(() => setProblem(t('push.failed')));
    setBusy(false);
  }

  // A subscription ends with its login, or when its service drops it. One who had it gets it back unasked.
  const hasLapsed = settings?.isSubscribed === false && saved.get('push') === userId && isPermitted();
  const renew = useEffectEvent(() => void subscribe(settings!).catch(() => undefined));
  useEffect(() => {
    if (hasLapsed) renew();
  }, [hasLapsed]);

  const isOn = settings?.isSubscribed === true && isPermitted();
  return { settings, support: pushSupport(), isOn, isBusy, problem, turn };
}
