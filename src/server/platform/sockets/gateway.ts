import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'socket.io';
import { LIMITS, SECOND } from '../../../protocol/constants';
import type { ServerEvents } from '../../../protocol/socket';
import type { Identity, Logins } from '../../auth/logins';
import { isOriginAllowed } from '../http/peer';
import { Connection } from './connection';
import type { Reception } from './connection';
import type { Incoming, SocketData } from './hub';

async function waitUntil(isDone: () => boolean, limitMs: number): Promise<void> {
  for (let waited = 0; !isDone() && waited < limitMs; waited += 10) await sleep(10);
}

/** After an outage the browser's HTTP connections may be dead, so a reconnection must not need a refresh call. */
async function identify(logins: Logins, token: unknown, refreshToken: unknown): Promise<Identity | null> {
  const identity = typeof token === 'string' ? await logins.identify(token) : null;
  return identity ?? (typeof refreshToken === 'string' ? logins.identifyByRefreshToken(refreshToken) : null);
}

/** The Socket.IO server: who may connect, and how connections end at shutdown. */
export class Gateway {
  private readonly io: Server<Incoming, ServerEvents, Incoming, SocketData>;
  private readonly streams = new Set<Duplex>();
  private readonly reception: Reception;

  constructor(server: HttpServer, services: Omit<Reception, 'inFlight' | 'isDraining'>) {
    const reception = (this.reception = { ...services, inFlight: 0, isDraining: false });
    this.io = new Server(server, {
      transports: ['websocket'],
      serveClient: false,
      // Together these notice a silent connection within ten seconds.
      pingInterval: 4 * SECOND,
      pingTimeout: 6 * SECOND,
      // A message somewhat over the limit gets a refusal; one over this closes the connection.
      maxHttpBufferSize: 8 * LIMITS.socketMessageBytes,
      allowRequest: (request, answer) => {
        const isAllowed = !reception.isDraining && isOriginAllowed(request, services.core.settings);
        answer(isAllowed ? null : 'Not allowed', isAllowed);
      },
    });
    server.on('upgrade', (_, stream: Duplex) => {
      this.streams.add(stream);
      stream.once('close', () => this.streams.delete(stream));
    });

    this.io.use((socket, next) => {
      socket.data = { identity: null, following: null };
      const { token, refreshToken } = socket.handshake.auth as Record<string, unknown>;
      if (token === undefined || token === null || token === '') return next();
      identify(services.logins, token, refreshToken).then(
        (identity) => {
          socket.data.identity = identity;
          next(identity ? undefined : new Error('unauthorized'));
        },
        () => next(new Error('unavailable')),
      );
    });
    this.io.on('connection', (socket) => new Connection(reception, socket));
  }

  /** Without Socket.IO's goodbye, because a client that is told to go does not come back. */
  closeAll(): void {
    for (const socket of this.io.sockets.sockets.values()) socket.conn.close();
  }

  /** Refuses new events, answers those already begun, then closes every connection. */
  async drain(): Promise<void> {
    this.reception.isDraining = true;
    await waitUntil(() => this.reception.inFlight === 0, 5 * SECOND);
    this.closeAll();
    await waitUntil(() => this.streams.size === 0, SECOND);
    for (const stream of this.streams) stream.destroy();
  }
}
