import { webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';

/** A window holds about twenty states, which take a second and a half to send at 100 kbit/s. */
const WINDOW_BYTES = 16 * 1024;

/** This is a new state of a room, in each form in which it can be sent. */
export interface RoomUpdate {
  roomId: string;
  version: number;
  /** This packet is all that a client needs if it has the version before, and has asked for changes only. */
  moved?: string;
  /** These packets have the whole state. A function spares encoding them when no socket needs them. */
  whole: string[] | (() => string[]);
}

export const wholeOf = ({ whole }: RoomUpdate): string[] => (Array.isArray(whole) ? whole : whole());

/**
 * Sends packets to one socket, and keeps stale states from piling up for a slow client. The system's buffers hide
 * how far behind a client is, so a websocket ping follows each window of states, and its pong shows that they were
 * read. While the client is two windows behind, only the latest state of each room is kept for it.
 */
export class SendBuffer {
  private unreadBytes = 0;
  /** This many of the unread bytes were sent before the ping that has yet to be answered. */
  private bytesBeforePing = 0;
  private heldStates: Map<string, string[]> | null = null;
  /** This is the last state of a room that the socket was sent. Its client keeps only that one to apply a move to. */
  private sentRoomId: string | null = null;
  private sentVersion = 0;

  constructor(
    private readonly raw: RawConnection,
    private readonly wantsChangesOnly: boolean,
  ) {
    const caughtUp = (): void => this.caughtUp();
    webSocketOf(raw).on('pong', caughtUp);
    // Engine.IO's own heartbeat counts too, so that states still flow if a proxy drops websocket pings.
    raw.on('heartbeat', caughtUp);
  }

  send(packets: string[]): void {
    for (const packet of packets) this.raw.write(packet);
  }

  sendRoom(update: RoomUpdate): void {
    const { roomId, version, moved } = update;
    const { isBehind } = this;
    const isNext = !isBehind && roomId === this.sentRoomId && version === this.sentVersion + 1;
    this.sentRoomId = isBehind ? null : roomId;
    this.sentVersion = version;
    this.sendState(roomId, moved && isNext && this.wantsChangesOnly ? [moved] : wholeOf(update));
  }

  /** Sends packets that make the earlier ones on the same subject stale. */
  sendState(subject: string, packets: string[]): void {
    if (this.isBehind) {
      this.heldStates ??= new Map();
      this.heldStates.set(subject, packets);
      return;
    }
    if (this.unreadBytes >= WINDOW_BYTES) this.ping();
    for (const packet of packets) this.unreadBytes += packet.length;
    this.send(packets);
  }

  private get isBehind(): boolean {
    return this.unreadBytes >= 2 * WINDOW_BYTES;
  }

  private ping(): void {
    if (this.bytesBeforePing > 0 || this.raw.readyState !== 'open') return;
    this.bytesBeforePing = this.unreadBytes;
    webSocketOf(this.raw).ping();
  }

  private caughtUp(): void {
    const { heldStates } = this;
    this.unreadBytes -= this.bytesBeforePing;
    this.bytesBeforePing = 0;
    this.heldStates = null;
    if (this.unreadBytes >= WINDOW_BYTES) this.ping();
    for (const [subject, packets] of heldStates ?? []) this.sendState(subject, packets);
  }
}
