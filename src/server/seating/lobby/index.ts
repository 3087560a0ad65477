import { setImmediate as nextTurn } from 'node:timers/promises';
import { sameJson } from '../../../games/moves';
import { SECOND } from '../../../protocol/constants';
import type { LiveLobby } from '../../../protocol/socket';
import type { MatchListener } from '../../matches';
import { isOnline } from '../../matches';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import type { PlayerSocket } from '../../platform/sockets/hub';
import { encode } from '../../platform/sockets/packets';
import { LobbyReader } from './lobby';
import { Viewer } from './viewer';

/** Sockets served in one turn of the event loop, between which moves get theirs. */
const AT_ONCE = 10;
/** Among a crowd, one more or fewer is no news. */
const NOTICEABLE = 0.05;

interface Watcher {
  viewer: Viewer;
  /** What the socket was last told. */
  told?: LiveLobby;
}

const isNews = (lobby: LiveLobby, told: LiveLobby): boolean =>
  lobby.featured !== told.featured ||
  Math.abs(lobby.online - told.online) > NOTICEABLE * told.online ||
  !sameJson(lobby.seeks, told.seeks);

export function lobbyFeature(core: Core): Feature & MatchListener {
  const reader = new LobbyReader(core);
  const watchers = new Map<PlayerSocket, Watcher>();

  /** However much happens, a socket gets at most one message a second. */
  async function tellWatchers(): Promise<void> {
    if (watchers.size === 0) return;
    const lobbyFor = await reader.readForViewers();
    let served = 0;
    for (const [socket, watcher] of watchers) {
      if (!socket.connected) watchers.delete(socket);
      if (!socket.connected || !watcher.told) continue;
      const lobby = await lobbyFor(watcher.viewer);
      if (isNews(lobby, watcher.told)) {
        watcher.told = lobby;
        socket.data.sendBuffer.sendState('lobby', [encode(['lobby', lobby])]);
      }
      if (++served % AT_ONCE === 0) await nextTurn();
    }
  }

  return {
    calls: (api) => api('GET /lobby', () => reader.read()),
    jobs: [new Job('Updating the lobby', SECOND, core.log, tellWatchers)],
    // A match leaves the queue before its first move.
    onMatchChanged: (match) => {
      if (match.moves.length === 0 && isOnline(match)) reader.queueChanged();
    },
    events: {
      async 'watch-lobby'({ socket, userId }) {
        const watcher: Watcher = { viewer: new Viewer(core, userId, socket.data.identity?.role === 'guest') };
        watchers.set(socket, watcher);
        const lobbyFor = await reader.readForViewers();
        watcher.told = await lobbyFor(watcher.viewer);
        return { lobby: watcher.told };
      },

      'unwatch-lobby'({ socket }) {
        watchers.delete(socket);
        return Promise.resolve({});
      },
    },
  };
}
