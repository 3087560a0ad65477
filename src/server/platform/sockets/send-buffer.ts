import { webSocketOf } from './raw-connection';
import type { RawConnection } from './raw-connection';
import { joinWrites } from './join-writes';

/** About twenty states, or a second and a half at 100 kbit/s. */
const WINDOW_BYTES = 16 * 1024;

/**
 * What one socket is sent. The system's buffers hide a slow reader, so after each window of states it is sent a
 * websocket ping. While it is two windows behind, only the latest state of each room is kept for it.
 */
export class SendBuffer {
  private unreadBytes = 0;
  /** How much of that was sent before the ping that has yet to be answered. */
  private bytesBeforePing = 0;
  private heldStates: Map<string, string[]> | null = null;

  constructor(private readonly raw: RawConnection) {
    const caughtUp = (): void => this.caughtUp();
    webSocketOf(raw).on('pong', caughtUp);
    // So that states still flow if something on the way drops pings.
    raw.on('heartbeat', caughtUp);
  }

  send(packets: string[]): void {
    joinWrites(this.raw);
    for (const packet of packets) this.raw.write(packet);
  }

  sendState(roomId: string, packets: string[]): void {
    if (this.unreadBytes >= 2 * WINDOW_BYTES)
      return void (this.heldStates ??= new Map()).set(roomId, packets);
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
