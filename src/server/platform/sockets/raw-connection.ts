// This file, direct-writes.ts, send-buffer.ts, round-trip.ts and connection-limits.ts rely on Engine.IO's internals. Check them
// when upgrading Socket.IO.
import type { EventEmitter } from 'node:events';
import type { Socket } from 'socket.io';

/**
 * A raw connection is the Engine.IO connection under a Socket.IO socket. It exists before the socket, and can
 * outlive it.
 */
export type RawConnection = Socket['conn'];

type WebSocket = EventEmitter & { ping(): void; terminate(): void; readyState: number; OPEN: number };

export const webSocketOf = (raw: RawConnection): WebSocket =>
  (raw.transport as unknown as { socket: WebSocket }).socket;

/** Closes the connection at once, without a closing handshake and without waiting for unsent data. */
export function forceClose(raw: RawConnection): void {
  raw.close(true);
  webSocketOf(raw).terminate();
}
