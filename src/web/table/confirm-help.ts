import { isApiError } from '../lib/api';
import { useTranslation } from '../lib/i18n';
import { useIsStillHere } from '../lib/page-visit';
import { confirmAction } from '../ui/dialogs';

/** Asked before any help from the engines while a computer game that could score is open, unless the page that wanted it has been left. */
export function useConfirmHelp(): () => Promise<boolean> {
  const { t } = useTranslation();
  const isStillHere = useIsStillHere();
  return async () =>
    isStillHere() &&
    confirmAction({
      tone: 'info',
      isDangerous: true,
      title: t('games:help.title'),
      text: t('games:help.text'),
      confirm: t('games:help.confirm'),
    });
}

type WithConsent = <T>(ask: (unlessScoring: boolean) => Promise<T>) => Promise<T | null>;

/** Asks for help, and asks the player first if it would cost them points. Null if they would rather not, or have left the page. */
export function useConsent(): WithConsent {
  const confirmHelp = useConfirmHelp();
  const isStillHere = useIsStillHere();
  return async (ask) => {
    const answer = await ask(true).catch(async (error: unknown) => {
      if (!isApiError(error, 'scored_game_open')) throw error;
      return (await confirmHelp()) ? ask(false) : null;
    });
    return isStillHere() ? answer : null;
  };
}
