import type { TFunction } from 'i18next';
import { myRoom } from '../lib/live';
import { logOut } from '../lib/log-out';
import { confirmAction } from './dialogs';

/** Asks first if logging out would lose a game. */
export async function confirmAndLogOut(t: TFunction): Promise<void> {
  const question = {
    title: t('layout:logoutInGame.title'),
    text: t('layout:logoutInGame.text'),
    confirm: t('layout:logout'),
  };
  const { underway, binding } = myRoom.get()?.state ?? {};
  if (!(underway || binding) || (await confirmAction({ tone: 'bad', isDangerous: true, ...question })))
    logOut();
}
