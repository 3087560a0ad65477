// The tab's own record of its online room, which outlives a reload.
import type { RoomState } from '../../protocol/room';
import { currentUser } from '../lib/session';
import { savedForTab } from '../lib/storage';

export const storedRoomId = (): string | null => savedForTab.get('roomId');

export const clearRoomKeys = (): void =>
  savedForTab.remove('inGame', 'roomId', 'myColor', 'playerId', 'players');

currentUser.subscribe(() => {
  if (!currentUser.get()) clearRoomKeys();
});

export function storeRoomKeys({ status, roomId, myColor, players }: RoomState): void {
  if (status === 'finished') return clearRoomKeys();
  savedForTab.set('inGame', 'true');
  savedForTab.set('roomId', roomId);
  savedForTab.set('myColor', myColor);
  savedForTab.set('playerId', players[myColor] ?? '');
  savedForTab.set('players', JSON.stringify(players));
}
