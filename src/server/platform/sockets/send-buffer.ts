import { webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';
import { joinWrites } from './join-writes';

/** A window holds about twenty states, which take a second and a half to send at 100 kbit/s. */
const WINDOW_BYTES = 16 * 1024;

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

  constructor(private readonly raw: RawConnection) {
    const caughtUp = (): void => this.caughtUp();
    webSocketOf(raw).on('pong', caughtUp);
    // Engine.IO's own heartbeat counts too, so that states still flow if a proxy drops websocket pings.
    raw.on('heartbeat', caughtUp);
  }

  send(packets: string[]): void {
    joinWrites(this.raw);
    for (const packet of packets) this.raw.write(packet);
  }

  sendState(roomId: string, packets: string[]): void {
    if (this.unreadBytes >= 2 * WINDOW_BYTES) {
      this.heldStates ??= new Map();
      this.heldStates.set(roomId, packets);
      return;
    }
    if (this.unreadBytes >= WINDOW_BYTES) this.ping();
    for (const packet of packets) this.unreadBytes += packet.length;
    this.send(packets);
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
    for (const [roomId, packets] of heldStates ?? []) this.sendState(roomId, packets);
  }
}
