import type { TFunction } from '../../protocol/strings';
import { searchOf } from '../lib/choices';
import { useTranslation } from '../lib/i18n';
import { describeGame, searchText } from '../table/match-text';
import type { SeatRequest } from '../table/use-seat-request';
import { toast } from '../ui/toasts';
import type { Seek } from './use-lobby';

export function describeSeek(
  t: TFunction,
  { gameType, options, clock, rated }: Seek,
): { game: string; terms: string } {
  const { game, choices } = describeGame(t, gameType, options);
  return { game, terms: [...choices, searchText(t, clock, rated)].join(' · ') };
}

/** Returns a function that searches on a waiting player's terms, and opens the board. */
export function useTakeSeek(seatRequest: SeatRequest): (seek: Seek) => Promise<void> {
  const { t } = useTranslation('games');
  return async (seek) => {
    const state = await seatRequest.take('join-random', searchOf(seek));
    if (state?.status === 'waiting') toast(t('lobby.missed'), 'info');
    if (state) seatRequest.open(state);
  };
}
