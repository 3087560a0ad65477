import type { TFunction } from 'i18next';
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
