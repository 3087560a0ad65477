import { LIMITS, MINUTE } from '../../protocol/constants';
import { SOCKET_ERRORS } from '../../protocol/errors';
import { eventSchemas } from '../../protocol/socket';
import type { EventName, EventParsed, EventReplies, Refused } from '../../protocol/socket';
import type { Identity, Logins } from '../accounts/logins';
import type { Core } from '../core';
import { isOutage } from '../db/database';
import { Refusal, Throttled } from '../errors';
import { clientAddress } from '../http/peer';
import { userRoom } from './hub';
import type { PlayerSocket } from './hub';

/** How many events a socket may send at once, above the sustained rate. */
const BURST = 2 * LIMITS.socketEventsPerSecond;
const ANONYMOUS_STAY = MINUTE;

export interface Caller {
  userId: string;
  address: string;
  socket: PlayerSocket;
}

type PlayerEvent = Exclude<EventName, 'authenticate'>;
export type EventHandlers = {
  [E in PlayerEvent]: (caller: Caller, payload: EventParsed<E>) => Promise<EventReplies[E]>;
};

export interface SocketWatcher {
  arrived(userId: string, socket: PlayerSocket): void;
  left(userId: string, socket: PlayerSocket): void;
}

function isTooLarge(payload: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(payload)) > LIMITS.socketMessageBytes;
  } catch {
    return true;
  }
}

function parse<E extends EventName>(event: E, payload: unknown): EventParsed<E> {
  const parsed = eventSchemas[event].safeParse(payload);
  if (!parsed.success || isTooLarge(payload)) throw new Refusal('invalid_payload');
  return parsed.data as EventParsed<E>;
}

/** User ids are public, so one in a payload proves nothing. It may only agree with the token. */
function checkClaimedIds(payload: unknown, identity: Identity | null): asserts identity is Identity {
  const { userId, uid } = payload as Record<string, unknown>;
  const agrees = (claim: unknown): boolean =>
    claim === undefined || claim === null || claim === identity?.userId;
  if (!identity || !agrees(userId) || !agrees(uid)) throw new Refusal('unauthorized');
}

/** One socket's door: rate limit, identity and validation come before any handler. */
class Connection {
  private readonly address: string;
  private allowance = BURST;
  private countedAt: number;
  private authenticating: Promise<unknown> | null = null;

  constructor(
    private readonly gateway: Gateway,
    private readonly socket: PlayerSocket,
  ) {
    this.address = clientAddress(socket.request, gateway.core.settings);
    this.countedAt = gateway.core.now();
    socket.onAny((event: unknown, ...args: unknown[]) => void this.receive(event, args));
    socket.on('error', () => undefined);
    if (socket.data.identity) this.admit(socket.data.identity);
    else this.closeIfStillAnonymous();
  }

  private closeIfStillAnonymous(): void {
    const { socket } = this;
    const timer = setTimeout(() => !socket.data.identity && socket.conn.close(), ANONYMOUS_STAY);
    socket.on('disconnect', () => clearTimeout(timer));
  }

  private admit(identity: Identity): void {
    const { socket, gateway } = this;
    socket.data.identity = identity;
    void socket.join(userRoom(identity.userId));
    gateway.watcher.arrived(identity.userId, socket);
    socket.on('disconnect', () => gateway.watcher.left(identity.userId, socket));
  }

  private async receive(event: unknown, args: unknown[]): Promise<void> {
    const ack = typeof args.at(-1) === 'function' ? (args.pop() as (answer: object) => void) : null;
    try {
      const reply = await this.handle(event, args[0] ?? {});
      ack?.({ success: true, ...reply });
    } catch (error) {
      const refused = this.refuse(error, event);
      if (ack) ack(refused);
      // The computer's client listens for `error` to unlock its board, whether or not it also asked for an ack.
      if (!ack || event === 'play-vs-ai') {
        this.socket.emit('error', { code: refused.error, message: SOCKET_ERRORS[refused.error] });
      }
    }
  }

  private async handle(event: unknown, payload: unknown): Promise<object> {
    this.spendAllowance();
    if (typeof event !== 'string' || !Object.hasOwn(eventSchemas, event))
      throw new Refusal('invalid_payload');
    if (event === 'authenticate') {
      const attempt = this.authenticate(payload);
      this.authenticating = Promise.allSettled([this.authenticating, attempt]).then(() => undefined);
      return attempt;
    }
    // Clients send their first event right behind `authenticate`, without waiting for its ack.
    if (this.authenticating) await this.authenticating;
    const { identity } = this.socket.data;
    checkClaimedIds(payload, identity);
    const caller = { userId: identity.userId, address: this.address, socket: this.socket };
    const name = event as PlayerEvent;
    return this.gateway.handlers[name](caller, parse(name, payload) as never);
  }

  private async authenticate(payload: unknown): Promise<EventReplies['authenticate']> {
    const { token } = parse('authenticate', payload);
    await this.authenticating;
    const known = this.socket.data.identity;
    const identity = token ? await this.gateway.logins.identify(token) : known;
    checkClaimedIds(payload, identity);
    if (known && known.userId !== identity.userId) throw new Refusal('unauthorized');
    if (known) this.socket.data.identity = identity;
    else if (this.socket.connected) this.admit(identity);
    return { userId: identity.userId };
  }

  private spendAllowance(): void {
    const now = this.gateway.core.now();
    const earned = (Math.max(0, now - this.countedAt) * LIMITS.socketEventsPerSecond) / 1000;
    this.allowance = Math.min(BURST, this.allowance + earned);
    this.countedAt = now;
    if (this.allowance < 1) throw new Refusal('rate_limited');
    this.allowance--;
  }

  private refuse(error: unknown, event: unknown): Refused {
    if (error instanceof Refusal) return { success: false, error: error.code, state: error.state };
    if (error instanceof Throttled) return { success: false, error: 'rate_limited' };
    if (!isOutage(error)) this.gateway.core.log.error({ err: error, event }, 'An event failed');
    return { success: false, error: 'unavailable' };
  }
}

interface Gateway {
  core: Core;
  logins: Logins;
  handlers: EventHandlers;
  watcher: SocketWatcher;
}

export function acceptSockets(gateway: Gateway): void {
  const { io } = gateway.core.hub;
  io.use((socket, next) => {
    socket.data = { identity: null, following: null };
    const token: unknown = socket.handshake.auth.token;
    if (token === undefined || token === null || token === '') return next();
    if (typeof token !== 'string') return next(new Error('unauthorized'));
    gateway.logins.identify(token).then(
      (identity) => {
        socket.data.identity = identity;
        next(identity ? undefined : new Error('unauthorized'));
      },
      () => next(new Error('unavailable')),
    );
  });
  io.on('connection', (socket) => new Connection(gateway, socket));
}
