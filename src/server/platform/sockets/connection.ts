import { LIMITS, MINUTE } from '../../../protocol/constants';
import { SOCKET_ERRORS } from '../../../protocol/errors';
import { eventSchemas } from '../../../protocol/socket';
import type { EventName, EventParsed, EventReplies, Refused } from '../../../protocol/socket';
import type { Identity, Logins } from '../../auth/logins';
import type { Core } from '../core';
import { isOutage } from '../db/database';
import { Refusal, Throttled } from '../errors';
import { clientAddress } from '../http/peer';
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

/** What all connections share. */
export interface Reception {
  core: Core;
  logins: Logins;
  handlers: EventHandlers;
  /** Called when one of a user's sockets comes or goes. */
  onPresence: (userId: string) => unknown;
  inFlight: number;
  isDraining: boolean;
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
export class Connection {
  private readonly address: string;
  private allowance = BURST;
  private countedAt: number;
  private listening: Promise<void> | undefined;
  private authenticating: Promise<unknown> | null = null;

  constructor(
    private readonly reception: Reception,
    private readonly socket: PlayerSocket,
  ) {
    this.address = clientAddress(socket.request, reception.core.settings);
    this.countedAt = reception.core.now();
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
    const { socket, reception } = this;
    socket.data.identity = identity;
    this.listening = reception.core.hub.add(identity.userId, socket);
    reception.onPresence(identity.userId);
    socket.on('disconnect', () => {
      reception.core.hub.remove(identity.userId, socket);
      reception.onPresence(identity.userId);
    });
  }

  private async receive(event: unknown, args: unknown[]): Promise<void> {
    const ack = typeof args.at(-1) === 'function' ? (args.pop() as (answer: object) => void) : null;
    this.reception.inFlight++;
    try {
      const reply = await this.handle(event, args[0] ?? {});
      ack?.({ success: true, ...reply });
    } catch (error) {
      const refused = this.refuse(error, event);
      this.reception.core.metrics.refusals.inc({ code: refused.error });
      if (ack) ack(refused);
      // The computer's client listens for `error` to unlock its board, whether or not it also asked for an ack.
      if (!ack || event === 'play-vs-ai') {
        this.socket.emit('error', { code: refused.error, message: SOCKET_ERRORS[refused.error] });
      }
    } finally {
      this.reception.inFlight--;
    }
  }

  private async handle(event: unknown, payload: unknown): Promise<object> {
    if (this.reception.isDraining) throw new Refusal('unavailable');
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
    if (this.listening) await this.listening;
    const { identity } = this.socket.data;
    checkClaimedIds(payload, identity);
    const caller = { userId: identity.userId, address: this.address, socket: this.socket };
    const name = event as PlayerEvent;
    return this.reception.handlers[name](caller, parse(name, payload) as never);
  }

  private async authenticate(payload: unknown): Promise<EventReplies['authenticate']> {
    const { token } = parse('authenticate', payload);
    await this.authenticating;
    const known = this.socket.data.identity;
    const identity = token ? await this.reception.logins.identify(token) : known;
    checkClaimedIds(payload, identity);
    if (known && known.userId !== identity.userId) throw new Refusal('unauthorized');
    if (known) this.socket.data.identity = identity;
    else if (this.socket.connected) this.admit(identity);
    return { userId: identity.userId };
  }

  private spendAllowance(): void {
    const now = this.reception.core.now();
    const earned = (Math.max(0, now - this.countedAt) * LIMITS.socketEventsPerSecond) / 1000;
    this.allowance = Math.min(BURST, this.allowance + earned);
    this.countedAt = now;
    if (this.allowance < 1) throw new Refusal('rate_limited');
    this.allowance--;
  }

  private refuse(error: unknown, event: unknown): Refused {
    if (error instanceof Refusal) return { success: false, error: error.code, state: error.state };
    if (error instanceof Throttled)
      return { success: false, error: 'rate_limited', retryAfter: error.retryAfterMs, limit: error.limit };
    if (!isOutage(error)) this.reception.core.log.error({ err: error, event }, 'An event failed');
    return { success: false, error: 'unavailable' };
  }
}
