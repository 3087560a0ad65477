import type { Logger } from 'pino';
import { mayUse } from '../../../protocol/access';
import { LIMITS, MINUTE } from '../../../protocol/constants';
import { SOCKET_ERRORS } from '../../../protocol/errors';
import { events } from '../../../protocol/socket';
import type { EventName, EventParsed, EventReplies, Refused } from '../../../protocol/socket';
import { Allowance } from '../allowance';
import { isOutage } from '../../storage/database';
import { Refusal, Throttled, isCancellation } from '../errors';
import type { TokenChecker, Identity } from '../identity';
import type { Metrics } from '../metrics';
import type { Settings } from '../settings';
import type { Limit, Throttle } from '../throttle';
import type { Hub, PlayerSocket, ConnectedUser } from './hub';
import type { ConnectionLimits } from './connection-limits';

/** New sockets are limited, because each costs a database write when it opens and another when it closes. */
const NEW_SOCKETS: Limit = { name: 'socket', max: 120, windowMs: MINUTE };

export interface Caller {
  userId: string;
  address: string;
  socket: PlayerSocket;
}

type PlayerEvent = Exclude<EventName, 'authenticate'>;
export type EventHandlers = {
  [E in PlayerEvent]: (caller: Caller, payload: EventParsed<E>) => Promise<EventReplies[E]>;
};

export interface SocketServices {
  settings: Settings;
  hub: Hub;
  throttle: Throttle;
  metrics: Metrics;
  log: Logger;
  now: () => number;
  logins: TokenChecker;
  handlers: Partial<EventHandlers>;
  /** This is called when one of a user's sockets connects or disconnects. */
  onPresence: (userId: string) => unknown;
}

/** All the connections of one gateway share this state. */
export interface GatewayState extends SocketServices {
  limits: ConnectionLimits;
  inFlight: number;
  isDraining: boolean;
}

const hasMostSockets = (hub: Hub, { userId }: Identity): boolean =>
  (hub.users.get(userId)?.sockets.size ?? 0) >= LIMITS.socketsPerAccount;

/** Throws unless this account may have another socket. */
export async function countNewSocket({ hub, throttle }: SocketServices, identity: Identity): Promise<void> {
  if (!hasMostSockets(hub, identity)) await throttle.take([NEW_SOCKETS, identity.userId]);
  if (hasMostSockets(hub, identity)) throw new Refusal('rate_limited');
}

export function refusalOf(error: unknown, log: Logger, event: unknown): Refused {
  if (error instanceof Refusal)
    return { success: false, error: error.code, state: error.state, detail: error.detail };
  if (error instanceof Throttled)
    return { success: false, error: 'rate_limited', retryAfter: error.retryAfterMs, limit: error.limit };
  if (!isOutage(error) && !isCancellation(error)) log.error({ err: error, event }, 'An event failed');
  return { success: false, error: 'unavailable' };
}

function isTooLarge(payload: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(payload)) > LIMITS.socketMessageBytes;
  } catch {
    return true;
  }
}

function parse<E extends EventName>(event: E, payload: unknown): EventParsed<E> {
  const parsed = events[event].payload.safeParse(payload);
  if (!parsed.success || isTooLarge(payload)) throw new Refusal('invalid_payload');
  return parsed.data as EventParsed<E>;
}

/** User ids are public, so an id in a payload proves nothing. If one is sent, it must match the token's. */
function checkClaimedIds(payload: unknown, identity: Identity | null): asserts identity is Identity {
  const { userId, uid } = payload as Record<string, unknown>;
  const agrees = (claim: unknown): boolean =>
    claim === undefined || claim === null || claim === identity?.userId;
  if (!identity || !agrees(userId) || !agrees(uid)) throw new Refusal('unauthorized');
}

/**
 * Handles one socket's events. Each passes the rate limit, the identity check and validation before its handler
 * runs.
 */
export class Connection {
  private readonly allowance: Allowance;
  private user: ConnectedUser | undefined;
  private authenticating: Promise<unknown> | null = null;

  constructor(
    private readonly state: GatewayState,
    private readonly socket: PlayerSocket,
  ) {
    this.allowance = new Allowance(state.now, LIMITS.socketEventsPerSecond, 2 * LIMITS.socketEventsPerSecond);
    socket.onAny((event: unknown, ...args: unknown[]) => void this.receive(event, args));
    socket.on('error', () => undefined);
    // A client could otherwise leave the namespace and keep its connection, outside every limit on sockets.
    socket.on('disconnect', () => setImmediate(() => socket.conn.close()));
    if (socket.data.identity) this.admit(socket.data.identity);
  }

  private admit(identity: Identity): void {
    const { socket, state } = this;
    // The account may have reached its limit since the check, through other handshakes made at the same moment.
    if (hasMostSockets(state.hub, identity)) {
      socket.conn.close();
      return;
    }
    socket.data.identity = identity;
    state.limits.markIdentified(socket.conn);
    this.user = state.hub.add(identity.userId, socket);
    state.onPresence(identity.userId);
    socket.on('disconnect', () => {
      state.hub.remove(identity.userId, socket);
      state.onPresence(identity.userId);
    });
  }

  private async receive(event: unknown, args: unknown[]): Promise<void> {
    const ack = typeof args.at(-1) === 'function' ? (args.pop() as (answer: object) => void) : null;
    this.state.inFlight++;
    try {
      const reply = await this.handle(event, args[0] ?? {});
      ack?.({ success: true, ...reply });
    } catch (error) {
      const refused = refusalOf(error, this.state.log, event);
      this.state.metrics.refusals.inc({ code: refused.error });
      const { identity, address } = this.socket.data;
      this.state.log.debug(
        { code: refused.error, userId: identity?.userId, address },
        'An event was refused',
      );
      if (ack) ack(refused);
      // The computer's client listens for `error` to unlock its board, whether or not it also asked for an ack.
      if (!ack || event === 'play-vs-ai') {
        this.socket.emit('error', { code: refused.error, message: SOCKET_ERRORS[refused.error] });
      }
    } finally {
      this.state.inFlight--;
    }
  }

  private handle(event: unknown, payload: unknown): Promise<object> {
    if (this.state.isDraining) throw new Refusal('unavailable');
    if (!this.allowance.spend()) throw new Refusal('rate_limited');
    if (this.user && !this.user.allowance.spend()) throw new Refusal('rate_limited');
    if (typeof event !== 'string' || !Object.hasOwn(events, event)) throw new Refusal('invalid_payload');
    if (event === 'authenticate') {
      const attempt = this.authenticate(payload);
      this.authenticating = Promise.allSettled([this.authenticating, attempt]).then(() => undefined);
      return attempt;
    }
    const name = event as PlayerEvent;
    return this.authenticating || this.user?.subscribed
      ? this.runWhenReady(name, payload)
      : this.run(name, payload);
  }

  /** Clients send their first event right behind `authenticate`, without waiting for its ack. */
  private async runWhenReady(event: PlayerEvent, payload: unknown): Promise<object> {
    await this.authenticating;
    await this.user?.subscribed;
    return this.run(event, payload);
  }

  private run(event: PlayerEvent, payload: unknown): Promise<object> {
    const identity = this.user ? this.socket.data.identity : null;
    checkClaimedIds(payload, identity);
    if (!mayUse(identity.role, events[event].access)) throw new Refusal('forbidden');
    const caller = { userId: identity.userId, address: this.socket.data.address, socket: this.socket };
    return this.state.handlers[event]!(caller, parse(event, payload) as never);
  }

  private async authenticate(payload: unknown): Promise<EventReplies['authenticate']> {
    const { token } = parse('authenticate', payload);
    await this.authenticating;
    const known = this.socket.data.identity;
    const identity = token ? await this.state.logins.identify(token) : known;
    checkClaimedIds(payload, identity);
    if (known && known.userId !== identity.userId) throw new Refusal('unauthorized');
    if (known) {
      this.socket.data.identity = identity;
    } else {
      await countNewSocket(this.state, identity);
      if (this.socket.connected) this.admit(identity);
    }
    return { userId: identity.userId };
  }
}
