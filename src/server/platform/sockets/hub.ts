import type { Socket } from 'socket.io';
import type { Role } from '../../../protocol/access';
import { LIMITS } from '../../../protocol/constants';
import type { ServerEvents } from '../../../protocol/socket';
import { Allowance } from '../allowance';
import type { Relay } from '../cluster/relay';
import type { Identity } from '../identity';
import type { RoundTrip } from './round-trip';
import { wholeOf } from './send-buffer';
import type { RoomUpdate, SendBuffer } from './send-buffer';
import { encode } from './packets';
import type { Message } from './packets';

export interface SocketData {
  identity: Identity | null;
  address: string;
  /** This is the id of the live match that the socket follows, if any. */
  following: string | null;
  /** These are the ids of the matches over days that the socket has opened, the latest last. */
  opened: readonly string[];
  sendBuffer: SendBuffer;
  roundTrip: RoundTrip;
}

export type Incoming = Record<string, (...args: unknown[]) => void>;
export type PlayerSocket = Socket<Incoming, ServerEvents, Incoming, SocketData>;

export const boardsOf = ({ data: { following, opened } }: PlayerSocket): readonly string[] =>
  following ? [following, ...opened] : opened;

/** A stamp says which version of which match some packets describe, so that a stale state can be dropped. */
export interface Stamp {
  roomId: string;
  version: number;
  isOver: boolean;
}

export interface Delivery {
  packets?: string[];
  state?: RoomUpdate;
  stamp?: Stamp;
  /** If a match's id is given here, only the sockets that follow that match get the packets. */
  onlyFollowersOf?: string;
  /** The sockets of these logins are closed. */
  endedLogins?: string[];
  /** The user's sockets have this role from now on. */
  role?: Role;
}

export interface ConnectedUser {
  sockets: Set<PlayerSocket>;
  /** This holds the latest state that this server sent the user, by match. Only the last finished match is kept. */
  lastSent: Map<string, Stamp>;
  /** This limits the events from all of the user's sockets together. */
  allowance: Allowance;
  subscribed: Promise<void> | undefined;
}

function remember({ lastSent }: ConnectedUser, stamp: Stamp): void {
  if (stamp.isOver) {
    for (const known of lastSent.values()) if (known.isOver) lastSent.delete(known.roomId);
  }
  lastSent.set(stamp.roomId, stamp);
}

/**
 * The hub knows who is connected to this server. Features send to a user through it, whichever server the user is
 * on.
 */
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
      // With several servers, this resolves once the messages that the others send this user will arrive here.
      subscribed: this.relay?.listen(userId, (delivery) => this.deliver(userId, delivery as Delivery)),
    };
    this.connected.set(userId, user);
    user.sockets.add(socket);
    return user;
  }

  remove(userId: string, socket: PlayerSocket): void {
    const sockets = this.connected.get(userId)?.sockets;
    if (!sockets?.has(socket)) return;
    sockets.delete(socket);
    if (sockets.size > 0) return;
    this.connected.delete(userId);
    this.relay?.stopListening(userId);
  }

  /** Sends one event to all of a user's sockets, on every server. */
  tell(userId: string, ...message: Message): void {
    this.send(userId, { packets: [encode(message)] });
  }

  send(userId: string, delivery: Delivery): void {
    this.deliver(userId, delivery);
    const { state } = delivery;
    this.relay?.send(userId, state ? { ...delivery, state: { ...state, whole: wholeOf(state) } } : delivery);
  }

  /**
   * Sends to the user's sockets on this server only. A state is dropped unless it is newer than the last one sent.
   */
  deliver(userId: string, { packets, state, stamp, onlyFollowersOf, endedLogins, role }: Delivery): void {
    const user = this.connected.get(userId);
    if (!user) return;
    if (stamp) {
      if ((user.lastSent.get(stamp.roomId)?.version ?? 0) >= stamp.version) return;
      remember(user, stamp);
    }
    for (const socket of user.sockets) {
      if (onlyFollowersOf && !boardsOf(socket).includes(onlyFollowersOf)) continue;
      if (role && socket.data.identity) socket.data.identity.role = role;
      if (state) socket.data.sendBuffer.sendRoom(state);
      if (packets) socket.data.sendBuffer.send(packets);
      if (endedLogins?.includes(socket.data.identity?.loginId ?? '')) socket.disconnect(true);
    }
  }

  /** Records that a user got a state in an ack, so that a later one that goes missing can be noticed. */
  noteSent(userId: string, stamp: Stamp): void {
    const user = this.connected.get(userId);
    if (user && !user.lastSent.has(stamp.roomId)) remember(user, stamp);
  }
}
