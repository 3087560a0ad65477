import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'socket.io';
import { LIMITS, SECOND } from '../../../protocol/constants';
import type { ServerEvents } from '../../../protocol/socket';
import { Refusal } from '../errors';
import { clientAddress, isOriginAllowed } from '../http/peer';
import type { Identity } from '../identity';
import { Job } from '../jobs/job';
import { AdmissionQueue } from '../admission-queue';
import { Connection, countNewSocket, refusalOf } from './connection';
import type { GatewayState, SocketServices } from './connection';
import type { RawConnection } from './raw-connection';
import type { Incoming, SocketData } from './hub';
import { ConnectionLimits } from './connection-limits';
import { writeDirectly } from './direct-writes';
import { RoundTrip } from './round-trip';
import { SendBuffer } from './send-buffer';

async function waitUntil(isDone: () => boolean, limitMs: number): Promise<void> {
  for (let waited = 0; !isDone() && waited < limitMs; waited += 10) await sleep(10);
}

/**
 * Checks the tokens of a handshake. A refresh token is accepted in place of an expired access token, because after
 * an outage the browser may have no working HTTP connection on which to renew it.
 */
async function identify(
  services: SocketServices,
  { token, refreshToken }: Record<string, unknown>,
): Promise<Identity | null> {
  if (token === undefined || token === null || token === '') return null;
  const { logins } = services;
  let identity = typeof token === 'string' ? await logins.identify(token) : null;
  if (!identity && typeof refreshToken === 'string')
    identity = await logins.identifyByRefreshToken(refreshToken);
  if (!identity) throw new Refusal('unauthorized');
  await countNewSocket(services, identity);
  return identity;
}

/** The gateway is the Socket.IO server. It decides who may connect, and closes the connections at shutdown. */
export class Gateway {
  private readonly io: Server<Incoming, ServerEvents, Incoming, SocketData>;
  private readonly streams = new Set<Duplex>();
  private readonly state: GatewayState;
  private readonly handshakes = new AdmissionQueue(1);
  readonly job: Job;

  constructor(server: HttpServer, services: SocketServices) {
    const { settings, log, now } = services;
    const limits = new ConnectionLimits(now);
    const state: GatewayState = { ...services, limits, inFlight: 0, isDraining: false };
    this.state = state;
    this.job = new Job('Closing anonymous sockets', SECOND, log, () =>
      Promise.resolve(limits.closeLingering()),
    );
    this.io = new Server(server, {
      transports: ['websocket'],
      serveClient: false,
      // Together, these two timings detect a silent connection within ten seconds.
      pingInterval: 4 * SECOND,
      pingTimeout: 6 * SECOND,
      // A message somewhat over the limit gets a refusal, but one over this size closes the connection.
      maxHttpBufferSize: 8 * LIMITS.socketMessageBytes,
      allowRequest: (request, answer) => {
        const isAllowed = (): boolean =>
          !state.isDraining &&
          !request.socket.destroyed &&
          isOriginAllowed(request, settings) &&
          limits.hasRoomFor(clientAddress(request, settings));
        this.handshakes
          .waitForTurn()
          .then(() => (isAllowed() ? answer(null, true) : answer('Not allowed', false)))
          .catch((err: unknown) => log.warn({ err }, 'A handshake failed'));
      },
    });
    server.on('upgrade', (_, stream: Duplex) => {
      this.streams.add(stream);
      stream.once('close', () => this.streams.delete(stream));
    });

    const opened = new WeakMap<RawConnection, Pick<SocketData, 'address' | 'roundTrip'>>();
    this.io.engine.on('connection', (raw: RawConnection) => {
      const address = clientAddress(raw.request, settings);
      const roundTrip = new RoundTrip(raw, now);
      writeDirectly(raw, () => roundTrip.asked());
      limits.watch(raw, address);
      opened.set(raw, { address, roundTrip });
    });
    this.io.use((socket, next) => {
      identify(services, socket.handshake.auth).then(
        (identity) => {
          const { address, roundTrip } = opened.get(socket.conn)!;
          socket.data = {
            identity,
            address,
            following: null,
            opened: [],
            sendBuffer: new SendBuffer(socket.conn, socket.handshake.auth.changesOnly === true),
            roundTrip,
          };
          next();
        },
        (error: unknown) => next(new Error(refusalOf(error, log, 'connect').error)),
      );
    });
    this.io.on('connection', (socket) => new Connection(state, socket));
  }

  /**
   * Closes every connection without Socket.IO's disconnect packet, because a client that gets one does not
   * reconnect.
   */
  closeAll(): void {
    for (const socket of this.io.sockets.sockets.values()) socket.conn.close();
  }

  /** Refuses new events, answers those already begun, then closes every connection. */
  async drain(): Promise<void> {
    this.state.isDraining = true;
    await waitUntil(() => this.state.inFlight === 0, 5 * SECOND);
    this.closeAll();
    await waitUntil(() => this.streams.size === 0, SECOND);
    for (const stream of this.streams) stream.destroy();
  }
}
