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
 * Makes everything sent on this link before the event loop moves on leave in one write, such as a state and
 * the ack behind it. Writes are the largest cost of a move, and Engine.IO would make one for each.
 * It relies on Engine.IO's internals: while a transport is not writable it buffers, and it flushes on `ready`.
 */
export function joinWrites(raw: RawConnection): void {
  if (!raw.transport.writable) return;
  raw.transport.writable = false;
  if (held.push(raw) === 1) process.nextTick(release);
}
