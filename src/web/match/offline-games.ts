// A browser keeps one offline game of each kind, as the server keeps one computer game of each kind.
import { GAME_TYPES } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Opponent, Options, Seat } from '../../games/game';
import { savedForPlayer } from '../lib/player-storage';
import type { SavedMoves } from './session';

export interface OfflineGame extends SavedMoves {
  options?: Options;
  opponent: Opponent;
  /** The player has this seat, and the computer has the others. */
  seat: Seat;
  /** This lets a page tell how the game stands without loading its rules. It is `underway` once the player has moved. */
  stage: 'new' | 'underway' | 'over';
  /** The player has had a hint or a take-back, so a win ticks nothing. */
  assisted?: true;
  resigned?: true;
  /** A game with secrets that began on the server lists the positions that were seen before its `start`. */
  earlier?: readonly unknown[];
}

export const offlineIdOf = (gameType: GameType): string => `offline-${gameType}`;

/** The result is undefined unless this is the id of an offline game. */
export const readOfflineId = (id: string): GameType | undefined =>
  GAME_TYPES.find((type) => offlineIdOf(type) === id);

export const offlineGame = (gameType: GameType): OfflineGame | null =>
  savedForPlayer.getJson(`offline:${gameType}`) as OfflineGame | null;

export function unfinishedOfflineGame(gameType: GameType): OfflineGame | null {
  const game = offlineGame(gameType);
  return game?.stage === 'underway' ? game : null;
}

export const keepOfflineGame = (gameType: GameType, game: OfflineGame): void =>
  savedForPlayer.set(`offline:${gameType}`, JSON.stringify(game));

export const dropOfflineGame = (gameType: GameType): void => savedForPlayer.remove(`offline:${gameType}`);
