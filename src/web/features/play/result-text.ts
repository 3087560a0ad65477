import type { RoomState } from '../../../protocol/room';
import type { TFunction } from '../../../protocol/strings';
import type { Sound } from '../../lib/sound';
import { sayDraw, sayOutcome } from '../../table/ending-text';
import { hasTwoSeats, playedOf, resultOf } from '../../table/played';

function sayWhy(t: TFunction, state: RoomState, result: string): string {
  const { reason, gameType } = state;
  const { position } = playedOf(state);
  if (reason === 'draw') return sayDraw(t, state, position);
  if (reason === 'line') return sayOutcome(t, gameType, position, false);
  return t(hasTwoSeats(state) ? `games:result.${reason}_${result}` : `games:table.by.${reason}`);
}

/** How and why a match ended, for the player whose state it is. */
export function describeResult(
  t: TFunction,
  state: RoomState,
  wasFoundOver: boolean,
): { title: string; text: string; sound: Sound | null } {
  const { reason, kind } = state;
  const result = resultOf(state);
  if (state.tournament?.byRemoval && result)
    return { title: t(`games:result.${result}`), text: t(`games:tournament.removed_${result}`), sound: null };
  if (state.tournament && !state.underway && reason !== 'resign')
    return {
      title: t(`games:result.${result ?? 'loss'}`),
      text: t(`games:tournament.noShow_${result ?? 'both'}`),
      sound: wasFoundOver ? null : result,
    };
  if (!result) {
    const key =
      reason === 'cancelled' && kind === 'random'
        ? 'searchEnded'
        : reason === 'cancelled' && state.invitee
          ? 'declined'
          : reason;
    const context = state.pace;
    return {
      title: t(`games:result.${key}.title`),
      text: t(`games:result.${key}.text`, { context }),
      sound: null,
    };
  }
  const why = sayWhy(t, state, result);
  // To come second of four is not simply to lose.
  const place = new Set(Object.values(state.places ?? {})).size > 2 ? state.places![state.myColor]! : 1;
  return {
    title: t(place > 1 ? `games:table.place${place}` : `games:result.${result}`),
    text: wasFoundOver && !state.level ? `${t('games:onlineGame.room_finished')} ${why}` : why,
    sound: wasFoundOver ? null : result,
  };
}
