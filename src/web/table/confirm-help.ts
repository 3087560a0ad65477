import type { TFunction } from 'i18next';
import { isApiError } from '../lib/api';
import { confirmAction } from '../ui/dialogs';

/** Asked before any help from the engines while a computer game that could score is open, unless the page that wanted it has been left. */
export const confirmHelp = async (t: TFunction, askedAt: string): Promise<boolean> =>
  location.pathname === askedAt &&
  confirmAction({
    tone: 'info',
    isDangerous: true,
    title: t('games:help.title'),
    text: t('games:help.text'),
    confirm: t('games:help.confirm'),
  });

/** Asks for help, and asks the player first if it would cost them points. Null if they would rather not, or have left the page. */
export async function withConsent<T>(
  t: TFunction,
  ask: (unlessScoring: boolean) => Promise<T>,
): Promise<T | null> {
  const askedAt = location.pathname;
  const answer = await ask(true).catch(async (error: unknown) => {
    if (!isApiError(error, 'scored_game_open')) throw error;
    return (await confirmHelp(t, askedAt)) ? ask(false) : null;
  });
  return location.pathname === askedAt ? answer : null;
}
