import { useState } from 'react';
import type { GameType } from '../../games/catalog';
import type { RoomState } from '../../protocol/room';
import { request, useWhenConnected } from '../lib/socket';
import { isUnfinished } from './played';

/** Returns the game against the computer that the player has begun and not finished, once the server has said. */
export function useUnfinished(gameType: GameType): RoomState | undefined {
  const [state, setState] = useState<RoomState | null>(null);
  useWhenConnected(async () => {
    const answer = await request('resume-computer-game', { gameType });
    setState(answer.success ? answer.state : null);
  });
  return isUnfinished(state) ? state : undefined;
}
