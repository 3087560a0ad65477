import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '../../protocol/constants';
import type { MatchListener } from '../matches';
import type { Core } from '../platform/core';
import type { Feature } from '../platform/feature';
import { Job } from '../platform/jobs/job';
import type { PlayerSocket } from '../platform/sockets/hub';
import { encode } from '../platform/sockets/packets';
import { LobbyReader } from './lobby';

/** Writes made in one turn of the event loop, between which moves get theirs. */
const AT_ONCE = 10;
/** Among a crowd, one more or fewer is no news. */
const NOTICEABLE = 0.05;

export function lobbyFeature(core: Core): Feature & MatchListener {
  const reader = new LobbyReader(core);
  /** With what each was last told. */
  const watchers = new Map<PlayerSocket, { online: number; rest: string }>();

  /** However much happens, a socket gets at most one message a second. */
  async function tellWatchers(): Promise<void> {
    if (watchers.size === 0) return;
    const lobby = await reader.read();
    const [packet, rest] = [encode(['lobby', lobby]), JSON.stringify([lobby.seeks, lobby.featured])];
    let sent = 0;
    for (const [socket, told] of watchers) {
      if (!socket.connected) watchers.delete(socket);
      else if (told.rest !== rest || Math.abs(lobby.online - told.online) > NOTICEABLE * told.online) {
        Object.assign(told, { online: lobby.online, rest });
        socket.data.outlet.sendState('lobby', [packet]);
        if (++sent % AT_ONCE === 0) await nextTurn();
      }
    }
  }

  return {
    calls: (api) => api('GET /lobby', () => reader.read()),
    jobs: [new Job('Updating the lobby', SECOND, core.log, tellWatchers)],
    // A match leaves the queue before its first move.
    onMatchChanged: ({ moves, level }) =>
      void (moves.length === 0 && level === null && reader.queueChanged()),
    events: {
      async 'watch-lobby'({ socket }) {
        const told = { online: 0, rest: '' };
        watchers.set(socket, told);
        const lobby = await reader.read();
        Object.assign(told, { online: lobby.online, rest: JSON.stringify([lobby.seeks, lobby.featured]) });
        return { lobby };
      },

      'unwatch-lobby'({ socket }) {
        watchers.delete(socket);
        return Promise.resolve({});
      },
    },
  };
}
