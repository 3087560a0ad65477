import { setImmediate as nextTurn } from 'node:timers/promises';
import { sameJson } from '../../../games/moves';
import { SECOND } from '../../../protocol/constants';
import type { LiveLobby } from '../../../protocol/socket';
import type { MatchListener } from '../../matches';
import { isOnline } from '../../matches';
import { classOfPupil } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import type { PlayerSocket } from '../../platform/sockets/hub';
import { encode } from '../../platform/sockets/packets';
import { LobbyReader } from './lobby';
import { Viewer } from './viewer';

/** How many sockets are served in one turn of the event loop, so that moves are not held up. */
const SOCKETS_PER_TURN = 10;
/** A change in the online count is sent only if it exceeds this share of the count. */
const NOTICEABLE_CHANGE = 0.05;

interface Watcher {
  viewer: Viewer;
  /** The lobby that was last sent to the socket. */
  lastSent?: LiveLobby;
}

const isWorthSending = (lobby: LiveLobby, lastSent: LiveLobby): boolean =>
  lobby.featured !== lastSent.featured ||
  Math.abs(lobby.online - lastSent.online) > NOTICEABLE_CHANGE * lastSent.online ||
  !sameJson(lobby.seeks, lastSent.seeks);

export function lobbyFeature(core: Core): Feature & MatchListener {
  const reader = new LobbyReader(core);
  const watchers = new Map<PlayerSocket, Watcher>();

  /** However much happens, a socket gets at most one message a second. */
  async function updateWatchers(): Promise<void> {
    if (watchers.size === 0) return;
    const lobbyFor = await reader.readForViewers();
    let served = 0;
    for (const [socket, watcher] of watchers) {
      if (!socket.connected) watchers.delete(socket);
      if (!socket.connected || !watcher.lastSent) continue;
      const lobby = await lobbyFor(watcher.viewer);
      if (isWorthSending(lobby, watcher.lastSent)) {
        watcher.lastSent = lobby;
        socket.data.sendBuffer.sendState('lobby', [encode(['lobby', lobby])]);
      }
      if (++served % SOCKETS_PER_TURN === 0) await nextTurn();
    }
  }

  return {
    calls: (api) =>
      api('GET /lobby', async ({ identity }) =>
        reader.read(await classOfPupil(core.db.read, identity?.userId)),
      ),
    jobs: [new Job('Updating the lobby', SECOND, core.log, updateWatchers)],
    // A match enters or leaves the queue only before its first move.
    onMatchChanged: (match) => {
      if (match.moves.length === 0 && isOnline(match)) reader.queueChanged();
    },
    events: {
      async 'watch-lobby'({ socket, userId }) {
        const isGuest = socket.data.identity?.role === 'guest';
        const watcher: Watcher = {
          viewer: new Viewer(core, userId, isGuest, await classOfPupil(core.db.read, userId)),
        };
        watchers.set(socket, watcher);
        const lobbyFor = await reader.readForViewers();
        watcher.lastSent = await lobbyFor(watcher.viewer);
        return { lobby: watcher.lastSent };
      },

      'unwatch-lobby'({ socket }) {
        watchers.delete(socket);
        return Promise.resolve({});
      },
    },
  };
}
