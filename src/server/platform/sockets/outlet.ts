import { webSocketOf } from './engine';
import type { Link } from './engine';
import { gatherWrites } from './gather';

/** About twenty states, or a second and a half at 100 kbit/s. */
const WINDOW = 16 * 1024;

/**
 * What one socket is sent. The system's buffers hide a slow reader, so after each window of states it is sent a
 * websocket ping. While it is two windows behind, only the latest state of each room is kept for it.
 */
export class Outlet {
  private unread = 0;
  /** How much of that was sent before the ping that has yet to be answered. */
  private beforePing = 0;
  private held: Map<string, string[]> | null = null;

  constructor(private readonly link: Link) {
    const caughtUp = (): void => this.caughtUp();
    webSocketOf(link).on('pong', caughtUp);
    // So that states still flow if something on the way drops pings.
    link.on('heartbeat', caughtUp);
  }

  send(packets: string[]): void {
    gatherWrites(this.link);
    for (const packet of packets) this.link.write(packet);
  }

  sendState(roomId: string, packets: string[]): void {
    if (this.unread >= 2 * WINDOW) return void (this.held ??= new Map()).set(roomId, packets);
    if (this.unread >= WINDOW) this.ping();
    for (const packet of packets) this.unread += packet.length;
    this.send(packets);
  }

  private ping(): void {
    if (this.beforePing > 0 || this.link.readyState !== 'open') return;
    this.beforePing = this.unread;
    webSocketOf(this.link).ping();
  }

  private caughtUp(): void {
    const { held } = this;
    this.unread -= this.beforePing;
    this.beforePing = 0;
    this.held = null;
    if (this.unread >= WINDOW) this.ping();
    for (const [roomId, packets] of held ?? []) this.sendState(roomId, packets);
  }
}
