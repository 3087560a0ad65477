import type { TFunction } from '../../protocol/strings';
import { liveRoom } from '../lib/live';
import { logOut } from '../lib/log-out';
import { currentUser } from '../lib/session';
import { confirmAction } from './dialogs';

/** Asks first if logging out would lose a game, or a guest's only way back to their games. */
export async function confirmLogOut(t: TFunction): Promise<boolean> {
  const live = liveRoom.get()?.state;
  const wouldLoseGame = live?.underway || live?.binding;
  const risks = [currentUser.get()?.isGuest && 'logoutAsGuest', wouldLoseGame && 'logoutInGame'].filter(
    Boolean,
  );
  const question = () => ({
    title: t(`layout:${risks[0]}.title`),
    text: risks.map((risk) => t(`layout:${risk}.text`)).join(' '),
    confirm: t('layout:logout'),
  });
  return risks.length === 0 || confirmAction({ tone: 'bad', isDangerous: true, ...question() });
}

export async function confirmAndLogOut(t: TFunction): Promise<void> {
  if (await confirmLogOut(t)) logOut();
}
