import type { Socket } from 'socket.io';
import type { ServerEvents } from '../../../protocol/socket';
import type { Identity } from '../../auth/logins';
import type { Relay } from '../cluster/relay';
import { gatherWrites } from './gather';

export interface SocketData {
  identity: Identity | null;
  /** The online match this socket is connected to. */
  following: string | null;
}

export type Incoming = Record<string, (...args: unknown[]) => void>;
export type PlayerSocket = Socket<Incoming, ServerEvents, Incoming, SocketData>;

export type Message = { [E in keyof ServerEvents]: [E, ...Parameters<ServerEvents[E]>] }[keyof ServerEvents];

/** Socket.IO's event format, made once for all who get it, and without its search for binary data. */
export const encode = (message: Message): string => `2${JSON.stringify(message)}`;

/** Which state of an online match some messages describe. */
export interface Stamp {
  roomId: string;
  version: number;
  isOver: boolean;
}

export interface Parcel {
  messages: Message[];
  stamp?: Stamp;
  /** Logins whose sockets are to be closed. */
  endedLogins?: string[];
}

export interface Recipient {
  sockets: Set<PlayerSocket>;
  /** The latest online state that this user was given here. */
  told: Stamp | null;
  listening: Promise<void> | undefined;
}

/** Who is connected to this server, and the one way features speak to a user, on whichever server they are. */
export class Hub {
  private readonly recipients = new Map<string, Recipient>();

  constructor(private readonly relay: Relay | null) {}

  get users(): ReadonlyMap<string, Recipient> {
    return this.recipients;
  }

  /** With other servers, resolves once what they send this user will reach this one. */
  add(userId: string, socket: PlayerSocket): Promise<void> | undefined {
    const recipient = this.recipients.get(userId) ?? {
      sockets: new Set(),
      told: null,
      listening: this.relay?.listen(userId, (parcel) => this.deliver(userId, parcel as Parcel)),
    };
    this.recipients.set(userId, recipient);
    recipient.sockets.add(socket);
    return recipient.listening;
  }

  remove(userId: string, socket: PlayerSocket): void {
    const sockets = this.recipients.get(userId)?.sockets;
    if (!sockets?.delete(socket) || sockets.size > 0) return;
    this.recipients.delete(userId);
    this.relay?.stopListening(userId);
  }

  tell(userId: string, ...message: Message): void {
    this.send(userId, { messages: [message] });
  }

  send(userId: string, parcel: Parcel): void {
    this.deliver(userId, parcel);
    this.relay?.send(userId, parcel);
  }

  /** To the user's sockets on this server. A state that they have had, or one older, is dropped. */
  deliver(userId: string, { messages, stamp, endedLogins }: Parcel): void {
    const recipient = this.recipients.get(userId);
    if (!recipient) return;
    if (stamp) {
      if (recipient.told?.roomId === stamp.roomId && recipient.told.version >= stamp.version) return;
      recipient.told = stamp;
    }
    const packets = messages.map(encode);
    for (const socket of recipient.sockets) {
      gatherWrites(socket);
      for (const packet of packets) socket.conn.write(packet);
      if (endedLogins?.includes(socket.data.identity?.loginId ?? '')) socket.disconnect(true);
    }
  }

  /** Records that a user got a state in an ack, so that a later one that goes missing can be noticed. */
  noteTold(userId: string, stamp: Stamp): void {
    const recipient = this.recipients.get(userId);
    if (recipient && recipient.told?.roomId !== stamp.roomId) recipient.told = stamp;
  }
}
