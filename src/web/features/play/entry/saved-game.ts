import type { GameType } from '../../../../games/catalog';
import type { Opponent, Options, Seat } from '../../../../games/game';
import type { RoomState } from '../../../../protocol/room';
import { wasCarriedOn } from '../../../lib/carried-on';
import { offlineIdOf, unfinishedOfflineGame } from '../../../match/offline-games';
import { isUnfinished, seatWith } from '../../../table/played';

/** This is a game against the computer that could be resumed, on the server or in this browser. */
export interface SavedGame {
  id: string;
  options?: Options;
  opponent?: Opponent;
  seat: Seat;
  /** The player has moved, so starting another game would abandon this one. */
  isUnfinished: boolean;
  /** This is there if the server has just sent it. */
  state?: RoomState;
}

export function savedOnServer(state: RoomState | null | undefined): SavedGame | null {
  if (state?.status !== 'playing' || wasCarriedOn(state.roomId)) return null;
  const { roomId: id, gameType, options, opponent, myColor } = state;
  return {
    id,
    options,
    opponent,
    seat: seatWith(gameType, myColor),
    isUnfinished: isUnfinished(state),
    state,
  };
}

export function savedOffline(gameType: GameType): SavedGame | null {
  const game = unfinishedOfflineGame(gameType);
  return game && { ...game, id: offlineIdOf(gameType), isUnfinished: true };
}
