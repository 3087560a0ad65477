import type { Socket } from 'socket.io';
import type { Role } from '../../../protocol/access';
import { LIMITS } from '../../../protocol/constants';
import type { ServerEvents } from '../../../protocol/socket';
import { Allowance } from '../allowance';
import type { Relay } from '../cluster/relay';
import type { Identity } from '../identity';
import type { Outlet } from './outlet';
import { encode } from './packets';
import type { Message } from './packets';

export interface SocketData {
  identity: Identity | null;
  /** The online match this socket is connected to. */
  following: string | null;
  outlet: Outlet;
}

export type Incoming = Record<string, (...args: unknown[]) => void>;
export type PlayerSocket = Socket<Incoming, ServerEvents, Incoming, SocketData>;

/** Which state of an online match some packets describe. */
export interface Stamp {
  roomId: string;
  version: number;
  isOver: boolean;
}

export interface Delivery {
  packets: string[];
  stamp?: Stamp;
  /** A match. Sockets that are not connected to it are left out. */
  onlyFollowersOf?: string;
  /** Logins whose sockets are to be closed. */
  endedLogins?: string[];
  /** What the user may do from now on. */
  role?: Role;
}

export interface Recipient {
  sockets: Set<PlayerSocket>;
  /** By match, the latest state that this user was given here. Of those that are over, only the last is kept. */
  told: Map<string, Stamp>;
  /** Of events, from all of this user's sockets together. */
  allowance: Allowance;
  listening: Promise<void> | undefined;
}

function remember({ told }: Recipient, stamp: Stamp): void {
  if (stamp.isOver) for (const known of told.values()) if (known.isOver) told.delete(known.roomId);
  told.set(stamp.roomId, stamp);
}

/** Who is connected to this server, and the one way features speak to a user, on whichever server they are. */
export class Hub {
  private readonly recipients = new Map<string, Recipient>();

  constructor(
    private readonly relay: Relay | null,
    private readonly now: () => number,
  ) {}

  get users(): ReadonlyMap<string, Recipient> {
    return this.recipients;
  }

  add(userId: string, socket: PlayerSocket): Recipient {
    const recipient = this.recipients.get(userId) ?? {
      sockets: new Set(),
      told: new Map(),
      allowance: new Allowance(this.now, LIMITS.accountEventsPerSecond, 2 * LIMITS.accountEventsPerSecond),
      // With other servers, it resolves once what they send this user will reach this one.
      listening: this.relay?.listen(userId, (delivery) => this.deliver(userId, delivery as Delivery)),
    };
    this.recipients.set(userId, recipient);
    recipient.sockets.add(socket);
    return recipient;
  }

  remove(userId: string, socket: PlayerSocket): void {
    const sockets = this.recipients.get(userId)?.sockets;
    if (!sockets?.delete(socket) || sockets.size > 0) return;
    this.recipients.delete(userId);
    this.relay?.stopListening(userId);
  }

  tell(userId: string, ...message: Message): void {
    this.send(userId, { packets: [encode(message)] });
  }

  send(userId: string, delivery: Delivery): void {
    this.deliver(userId, delivery);
    this.relay?.send(userId, delivery);
  }

  /** To the user's sockets on this server. A state that they have had, or one older, is dropped. */
  deliver(userId: string, { packets, stamp, onlyFollowersOf, endedLogins, role }: Delivery): void {
    const recipient = this.recipients.get(userId);
    if (!recipient) return;
    if (stamp) {
      if ((recipient.told.get(stamp.roomId)?.version ?? 0) >= stamp.version) return;
      remember(recipient, stamp);
    }
    for (const socket of recipient.sockets) {
      if (onlyFollowersOf && socket.data.following !== onlyFollowersOf) continue;
      if (role && socket.data.identity) socket.data.identity.role = role;
      if (stamp) socket.data.outlet.sendState(stamp.roomId, packets);
      else socket.data.outlet.send(packets);
      if (endedLogins?.includes(socket.data.identity?.loginId ?? '')) socket.disconnect(true);
    }
  }

  /** Records that a user got a state in an ack, so that a later one that goes missing can be noticed. */
  noteTold(userId: string, stamp: Stamp): void {
    const recipient = this.recipients.get(userId);
    if (recipient && !recipient.told.has(stamp.roomId)) remember(recipient, stamp);
  }
}
