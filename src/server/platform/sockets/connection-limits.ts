import { LIMITS, MINUTE } from '../../../protocol/constants';
import { Allowance } from '../allowance';
import { forceClose, webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';

const LONGEST_ANONYMOUS_STAY = MINUTE;
/** Wide enough for a few classes whose router has just come back. */
const ANONYMOUS_PER_ADDRESS = 200;
/** Bytes waiting for a reader, beyond what the system buffers. */
const LONGEST_BACKLOG = 256 * 1024;

/** Packets of any kind, a second and at once. Past the limit on events they are refused, and past this, not answered. */
const PACKET_LIMITS = {
  anonymous: [5, 2 * LIMITS.socketEventsPerSecond],
  identified: [2 * LIMITS.socketEventsPerSecond, 8 * LIMITS.socketEventsPerSecond],
} as const;

interface Watched {
  address: string;
  since: number;
  allowance: Allowance;
}

/** Bounds what a connection can cost, whatever it sends and whether or not it ever says who it is. */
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
      if (!watched.allowance.spend(Math.max(1, data.length / LIMITS.socketMessageBytes))) forceClose(raw);
    };
    webSocketOf(raw).on('message', received).on('ping', received).on('pong', received);

    let backlog = 0;
    raw.on('flush', () => (backlog = 0));
    raw.on('packetCreate', ({ data }: { data?: string }) => {
      backlog += data?.length ?? 0;
      if (backlog + raw.request.socket.writableLength > LONGEST_BACKLOG) forceClose(raw);
    });
  }

  markIdentified(raw: RawConnection): void {
    const watched = this.watched.get(raw);
    if (!watched || !this.anonymous.get(watched.address)?.has(raw)) return;
    this.forgetAnonymous(raw, watched.address);
    watched.allowance = new Allowance(this.now, ...PACKET_LIMITS.identified);
  }

  closeLingering(): void {
    const oldest = this.now() - LONGEST_ANONYMOUS_STAY;
    for (const connections of this.anonymous.values())
      for (const raw of connections) if ((this.watched.get(raw)?.since ?? 0) <= oldest) forceClose(raw);
  }

  private forgetAnonymous(raw: RawConnection, address: string): void {
    const connections = this.anonymous.get(address);
    if (connections?.delete(raw) && connections.size === 0) this.anonymous.delete(address);
  }
}
