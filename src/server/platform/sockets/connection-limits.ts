import { LIMITS, MINUTE } from '../../../protocol/constants';
import { Allowance } from '../allowance';
import { forceClose, webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';

const LONGEST_ANONYMOUS_STAY = MINUTE;
/** This leaves room for a few classes that all reconnect when their router comes back. */
const ANONYMOUS_PER_ADDRESS = 200;

/**
 * Each pair limits packets of any kind: so many a second, and so many in a burst. A client over the lower limit on
 * events only gets refusals, but a client over these limits is disconnected.
 */
const PACKET_LIMITS = {
  anonymous: [5, 2 * LIMITS.socketEventsPerSecond],
  identified: [2 * LIMITS.socketEventsPerSecond, 8 * LIMITS.socketEventsPerSecond],
} as const;

interface Watched {
  address: string;
  since: number;
  allowance: Allowance;
}

/** Limits what a connection can cost, whatever it sends and whether or not it ever authenticates. */
export class ConnectionLimits {
  private readonly watched = new WeakMap<RawConnection, Watched>();
  private readonly anonymous = new Map<string, Set<RawConnection>>();

  constructor(private readonly now: () => number) {}

  hasRoomFor(address: string): boolean {
    return (this.anonymous.get(address)?.size ?? 0) < ANONYMOUS_PER_ADDRESS;
  }

  watch(raw: RawConnection, address: string): void {
    const watched = {
      address,
      since: this.now(),
      allowance: new Allowance(this.now, ...PACKET_LIMITS.anonymous),
    };
    this.watched.set(raw, watched);
    this.anonymous.set(address, (this.anonymous.get(address) ?? new Set()).add(raw));
    raw.once('close', () => this.forgetAnonymous(raw, address));

    const received = (data: { length: number }): void => {
      // A packet over the size limit counts as several.
      const cost = Math.max(1, data.length / LIMITS.socketMessageBytes);
      if (!watched.allowance.spend(cost)) forceClose(raw);
    };
    webSocketOf(raw).on('message', received).on('ping', received).on('pong', received);
  }

  markIdentified(raw: RawConnection): void {
    const watched = this.watched.get(raw);
    if (!watched || !this.anonymous.get(watched.address)?.has(raw)) return;
    this.forgetAnonymous(raw, watched.address);
    watched.allowance = new Allowance(this.now, ...PACKET_LIMITS.identified);
  }

  /** Closes the connections that have stayed too long without authenticating. */
  closeLingering(): void {
    const oldest = this.now() - LONGEST_ANONYMOUS_STAY;
    for (const connections of this.anonymous.values())
      for (const raw of connections) if ((this.watched.get(raw)?.since ?? 0) <= oldest) forceClose(raw);
  }

  private forgetAnonymous(raw: RawConnection, address: string): void {
    const connections = this.anonymous.get(address);
    connections?.delete(raw);
    if (connections?.size === 0) this.anonymous.delete(address);
  }
}
