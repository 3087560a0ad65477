import { LIMITS, MINUTE } from '../../../protocol/constants';
import { Allowance } from '../allowance';
import { cut, webSocketOf } from './engine';
import type { Link } from './engine';

const ANONYMOUS_STAY = MINUTE;
/** Wide enough for a few classes whose router has just come back. */
const ANONYMOUS_PER_ADDRESS = 200;
/** Bytes waiting for a reader, beyond what the system buffers. */
const LONGEST_BACKLOG = 256 * 1024;

/** Packets of any kind, a second and at once. Past the limit on events they are refused, and past this, not answered. */
const FLOOD = {
  anonymous: [5, 2 * LIMITS.socketEventsPerSecond],
  identified: [2 * LIMITS.socketEventsPerSecond, 8 * LIMITS.socketEventsPerSecond],
} as const;

interface Watched {
  address: string;
  since: number;
  allowance: Allowance;
}

/** Bounds what a connection can cost, whatever it sends and whether or not it ever says who it is. */
export class Links {
  private readonly watched = new WeakMap<Link, Watched>();
  private readonly anonymous = new Map<string, Set<Link>>();

  constructor(private readonly now: () => number) {}

  hasRoomFor(address: string): boolean {
    return (this.anonymous.get(address)?.size ?? 0) < ANONYMOUS_PER_ADDRESS;
  }

  watch(link: Link, address: string): void {
    const watched = { address, since: this.now(), allowance: new Allowance(this.now, ...FLOOD.anonymous) };
    this.watched.set(link, watched);
    this.anonymous.set(address, (this.anonymous.get(address) ?? new Set()).add(link));
    link.once('close', () => this.forgetAnonymous(link, address));

    const received = (data: { length: number }): void => {
      if (!watched.allowance.spend(Math.max(1, data.length / LIMITS.socketMessageBytes))) cut(link);
    };
    webSocketOf(link).on('message', received).on('ping', received).on('pong', received);

    let backlog = 0;
    link.on('flush', () => (backlog = 0));
    link.on('packetCreate', ({ data }: { data?: string }) => {
      backlog += data?.length ?? 0;
      if (backlog + link.request.socket.writableLength > LONGEST_BACKLOG) cut(link);
    });
  }

  identified(link: Link): void {
    const watched = this.watched.get(link);
    if (!watched || !this.anonymous.get(watched.address)?.has(link)) return;
    this.forgetAnonymous(link, watched.address);
    watched.allowance = new Allowance(this.now, ...FLOOD.identified);
  }

  closeLingering(): void {
    const oldest = this.now() - ANONYMOUS_STAY;
    for (const links of this.anonymous.values())
      for (const link of links) if ((this.watched.get(link)?.since ?? 0) <= oldest) cut(link);
  }

  private forgetAnonymous(link: Link, address: string): void {
    const links = this.anonymous.get(address);
    if (links?.delete(link) && links.size === 0) this.anonymous.delete(address);
  }
}
