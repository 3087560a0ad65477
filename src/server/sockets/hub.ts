import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { Socket } from 'socket.io';
import { LIMITS } from '../../protocol/constants';
import type { ServerEvents } from '../../protocol/socket';
import type { Identity } from '../accounts/logins';
import { isOriginAllowed } from '../http/peer';
import type { Settings } from '../settings';

export interface SocketData {
  identity: Identity | null;
  /** The online match this socket is connected to. */
  following: string | null;
}

type Incoming = Record<string, (...args: unknown[]) => void>;
export type PlayerSocket = Socket<Incoming, ServerEvents, Incoming, SocketData>;

export const userRoom = (userId: string): string => `user:${userId}`;

/** The Socket.IO server, and the one way features speak to players. */
export class Hub {
  readonly io: Server<Incoming, ServerEvents, Incoming, SocketData>;

  constructor(server: HttpServer, settings: Settings) {
    this.io = new Server(server, {
      transports: ['websocket'],
      serveClient: false,
      // Together these notice a silent connection within ten seconds.
      pingInterval: 4000,
      pingTimeout: 6000,
      // A message somewhat over the limit gets a refusal; one over this closes the connection.
      maxHttpBufferSize: 8 * LIMITS.socketMessageBytes,
      allowRequest: (request, answer) => {
        const isAllowed = isOriginAllowed(request, settings);
        answer(isAllowed ? null : 'Origin not allowed', isAllowed);
      },
    });
  }

  /** To every socket of this user. */
  tell<E extends keyof ServerEvents>(userId: string, event: E, ...args: Parameters<ServerEvents[E]>): void {
    this.io.to(userRoom(userId)).emit(event, ...(args as never));
  }

  closeLogins(loginIds: readonly string[]): void {
    if (loginIds.length === 0) return;
    const ended = new Set(loginIds);
    for (const socket of this.io.sockets.sockets.values()) {
      if (socket.data.identity && ended.has(socket.data.identity.loginId)) socket.disconnect(true);
    }
  }

  /** Drops the connections without a goodbye, because a client that is told to go does not come back. */
  dropAll(): void {
    this.io.engine.close();
  }
}
