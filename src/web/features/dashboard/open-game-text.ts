import { nameContextOf } from '../../../games/options';
import type { OpenGame } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import { timeLeftText } from '../../days/time-left';

export function describeOpenGame(
  t: TFunction,
  game: OpenGame,
): { title: string; status: string; time: string } {
  const { opponent, isMyTurn, kind, deadline, gameType, options } = game;
  const time = timeLeftText(t, Date.parse(deadline) - Date.now());
  if (!opponent) {
    const title = t(`common:gameNames.${gameType}`, nameContextOf(options));
    return {
      title,
      status: t(kind === 'random' ? 'main:dashboard.searching' : 'main:dashboard.invited'),
      time,
    };
  }
  const status = t(isMyTurn ? 'games:onlineGame.your_turn' : 'games:onlineGame.opponent_turn');
  return { title: opponent.fullName || t('common:deletedPlayer'), status, time };
}
