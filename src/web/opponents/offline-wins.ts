// The server never hears of a game that was played offline, so this browser keeps those wins itself.
import type { GameType } from '../../games/catalog';
import type { Opponent } from '../../games/game';
import type { LadderWins } from '../../games/opponents';
import { savedForPlayer } from '../lib/player-storage';

type WinsByGame = Partial<Record<GameType, LadderWins>>;

const stored = (): WinsByGame => (savedForPlayer.getJson('offlineWins') as WinsByGame | null) ?? {};

export const offlineWins = (gameType: GameType): LadderWins => stored()[gameType] ?? {};

export function noteOfflineWin(gameType: GameType, opponent: Opponent): void {
  const wins = offlineWins(gameType);
  const after = { ...stored(), [gameType]: { ...wins, [opponent]: (wins[opponent] ?? 0) + 1 } };
  savedForPlayer.set('offlineWins', JSON.stringify(after));
}
