import type { RawConnection } from './raw-connection';

let held: RawConnection[] = [];

function release(): void {
  const connections = held;
  held = [];
  for (const { transport, request } of connections) {
    request.socket.cork();
    transport.writable = true;
    transport.emit('ready');
    request.socket.uncork();
  }
}

/**
 * Makes everything that is sent on this connection in the current tick leave in one write, such as a state and the
 * ack behind it. Writes are the largest cost of a move, and Engine.IO would make one for each packet. This relies
 * on Engine.IO's internals: it buffers while a transport is not writable, and flushes on `ready`.
 */
export function joinWrites(raw: RawConnection): void {
  if (!raw.transport.writable) return;
  raw.transport.writable = false;
  if (held.length === 0) process.nextTick(release);
  held.push(raw);
}
