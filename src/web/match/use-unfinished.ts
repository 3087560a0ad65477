import { useState } from 'react';
import { GAME_TYPES, catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { colorOf } from '../../games/game';
import type { RoomState } from '../../protocol/room';
import { wasCarriedOn } from '../lib/carried-on';
import { request } from '../lib/requests';
import { useConnection, useWhenConnected } from '../lib/socket';
import { isUnfinished } from '../table/played';
import { lastSeen } from './last-seen';
import { offlineIdOf, unfinishedOfflineGame } from './offline-games';
import type { MatchState } from './session';

/** An offline game is described without its rules, so it has no board. */
export type Unfinished = Pick<
  MatchState,
  'roomId' | 'gameType' | 'options' | 'opponent' | 'level' | 'myColor' | 'isOffline'
> &
  Partial<Pick<MatchState, 'board' | 'position'>>;

function keptOffline(gameType: GameType): Unfinished | undefined {
  const kept = unfinishedOfflineGame(gameType);
  if (!kept) return undefined;
  const { options, opponent, seat } = kept;
  const game = catalog[gameType];
  const [level, myColor] = [game.ladder[opponent]!, colorOf(game, seat)];
  return { roomId: offlineIdOf(gameType), gameType, options, opponent, level, myColor, isOffline: true };
}

/** Returns the game against the computer that the player has begun and not finished. One in this browser comes first. */
export function useUnfinished(gameType: GameType): Unfinished | undefined {
  const [state, setState] = useState<RoomState | null>();
  const isCutOff = useConnection() === 'reconnecting';
  useWhenConnected(async () => {
    const answer = await request('resume-computer-game', { gameType });
    setState(answer.success ? answer.state : null);
  });
  const onServer = isCutOff ? lastSeen(gameType)?.state : state;
  return (
    keptOffline(gameType) ?? (isUnfinished(onServer) && !wasCarriedOn(onServer.roomId) ? onServer : undefined)
  );
}

/** Returns a game that this browser knows to be unfinished, trying `likeliest` first, or else `likeliest` itself. */
export const likelyUnfinished = (likeliest: GameType): GameType =>
  [likeliest, ...GAME_TYPES].find(
    (type) => unfinishedOfflineGame(type) ?? isUnfinished(lastSeen(type)?.state),
  ) ?? likeliest;
