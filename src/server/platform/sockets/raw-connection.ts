// With gather.ts, the only code that reaches into Engine.IO's internals. Check both when upgrading Socket.IO.
import type { EventEmitter } from 'node:events';
import type { Socket } from 'socket.io';

/** The connection under a Socket.IO socket. It exists before that socket does, and can outlive it. */
export type RawConnection = Socket['conn'];

export const webSocketOf = (raw: RawConnection): EventEmitter & { ping(): void } =>
  (raw.transport as unknown as { socket: EventEmitter & { ping(): void } }).socket;

/** Closes it with no goodbye, and without waiting for what is still to be written. */
export function forceClose(raw: RawConnection): void {
  raw.close(true);
  raw.request.socket.destroy();
}
