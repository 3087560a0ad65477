import type { TFunction } from 'i18next';
import { isApiError } from '../lib/api';
import { confirmAction } from '../ui/dialogs';

/** Asked before any help from the engines while a computer game that could score is open. */
export const confirmHelp = (t: TFunction): Promise<boolean> =>
  confirmAction({
    tone: 'info',
    isDangerous: true,
    title: t('games:help.title'),
    text: t('games:help.text'),
    confirm: t('games:help.confirm'),
  });

/** Asks for help, and asks the player first if it would cost them points. Null if they would rather not. */
export const withConsent = <T>(
  t: TFunction,
  ask: (unlessScoring: boolean) => Promise<T>,
): Promise<T | null> =>
  ask(true).catch(async (error: unknown) => {
    if (!isApiError(error, 'scored_game_open')) throw error;
    return (await confirmHelp(t)) ? ask(false) : null;
  });
