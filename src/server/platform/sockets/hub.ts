import type { Socket } from 'socket.io';
import type { Role } from '../../../protocol/access';
import { LIMITS } from '../../../protocol/constants';
import type { ServerEvents } from '../../../protocol/socket';
import { Allowance } from '../allowance';
import type { Relay } from '../cluster/relay';
import type { Identity } from '../identity';
import type { SendBuffer } from './send-buffer';
import { encode } from './packets';
import type { Message } from './packets';

export interface SocketData {
  identity: Identity | null;
  /** The online match this socket is connected to. */
  following: string | null;
  sendBuffer: SendBuffer;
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

export interface ConnectedUser {
  sockets: Set<PlayerSocket>;
  /** By match, the latest state that this user was given here. Of those that are over, only the last is kept. */
  lastSent: Map<string, Stamp>;
  /** Of events, from all of this user's sockets together. */
  allowance: Allowance;
  subscribed: Promise<void> | undefined;
}

function remember({ lastSent }: ConnectedUser, stamp: Stamp): void {
  if (stamp.isOver) for (const known of lastSent.values()) if (known.isOver) lastSent.delete(known.roomId);
  lastSent.set(stamp.roomId, stamp);
}

/** Who is connected to this server, and the one way features speak to a user, on whichever server they are. */
export class Hub {
  private readonly connected = new Map<string, ConnectedUser>();

  constructor(
    private readonly relay: Relay | null,
    private readonly now: () => number,
  ) {}

  get users(): ReadonlyMap<string, ConnectedUser> {
    return this.connected;
  }

  add(userId: string, socket: PlayerSocket): ConnectedUser {
    const user = this.connected.get(userId) ?? {
      sockets: new Set(),
      lastSent: new Map(),
      allowance: new Allowance(this.now, LIMITS.accountEventsPerSecond, 2 * LIMITS.accountEventsPerSecond),
      // With other servers, it resolves once what they send this user will reach this one.
      subscribed: this.relay?.listen(userId, (delivery) => this.deliver(userId, delivery as Delivery)),
    };
    this.connected.set(userId, user);
    user.sockets.add(socket);
    return user;
  }

  remove(userId: string, socket: PlayerSocket): void {
    const sockets = this.connected.get(userId)?.sockets;
    if (!sockets?.delete(socket) || sockets.size > 0) return;
    this.connected.delete(userId);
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
    const user = this.connected.get(userId);
    if (!user) return;
    if (stamp) {
      if ((user.lastSent.get(stamp.roomId)?.version ?? 0) >= stamp.version) return;
      remember(user, stamp);
    }
    for (const socket of user.sockets) {
      if (onlyFollowersOf && socket.data.following !== onlyFollowersOf) continue;
      if (role && socket.data.identity) socket.data.identity.role = role;
      if (stamp) socket.data.sendBuffer.sendState(stamp.roomId, packets);
      else socket.data.sendBuffer.send(packets);
      if (endedLogins?.includes(socket.data.identity?.loginId ?? '')) socket.disconnect(true);
    }
  }

  /** Records that a user got a state in an ack, so that a later one that goes missing can be noticed. */
  noteSent(userId: string, stamp: Stamp): void {
    const user = this.connected.get(userId);
    if (user && !user.lastSent.has(stamp.roomId)) remember(user, stamp);
  }
}
