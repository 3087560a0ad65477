import type { Link } from './engine';

let held: Link[] = [];

function release(): void {
  const links = held;
  held = [];
  for (const { transport, request } of links) {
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
export function gatherWrites(link: Link): void {
  if (!link.transport.writable) return;
  link.transport.writable = false;
  if (held.push(link) === 1) process.nextTick(release);
}
