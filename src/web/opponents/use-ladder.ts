import { useEffect } from 'react';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { ladderOf, nextOpponent } from '../../games/opponents';
import type { LadderWins, Rung } from '../../games/opponents';
import type { CallReply } from '../../protocol/http';
import { useCall } from '../lib/query';
import { useUser } from '../lib/session';
import { saved } from '../lib/storage';
import { offlineWins } from './offline-wins';

type ServerWins = CallReply<'GET /opponents/wins'>;

export interface Ladder {
  rungs: Rung[];
  /** These are the wins that the server knows of, and those that were won offline in this browser. */
  wins: LadderWins;
  next: Rung;
  /** This is false until the server has answered, or has failed to. */
  isKnown: boolean;
}

/** The server's last answer is kept, so that a ladder is right at once and with no connection. */
function keptWins(userId: string | undefined): ServerWins {
  const kept = saved.getJson('ladderWins') as { userId: string; wins: ServerWins } | null;
  return kept && kept.userId === userId ? kept.wins : {};
}

/** Returns a function that gives the player's ladder in any game. */
export function useLadders(): (gameType: GameType) => Ladder {
  const userId = useUser()?.id;
  const { data, isFetched } = useCall('GET /opponents/wins');
  useEffect(() => {
    if (data) saved.set('ladderWins', JSON.stringify({ userId, wins: data }));
  }, [data, userId]);

  return (gameType) => {
    const game = catalog[gameType];
    const rungs = ladderOf(game);
    const [online, offline] = [(data ?? keptWins(userId))[gameType], offlineWins(gameType)];
    const wins = Object.fromEntries(rungs.map(({ id }) => [id, (online?.[id] ?? 0) + (offline[id] ?? 0)]));
    return { rungs, wins, next: nextOpponent(game, wins), isKnown: isFetched };
  };
}

export const useLadder = (gameType: GameType): Ladder => useLadders()(gameType);
