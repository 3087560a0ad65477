import type { PlayerSocket } from './hub';

let held: PlayerSocket[] = [];

function release(): void {
  const sockets = held;
  held = [];
  for (const { conn, request } of sockets) {
    request.socket.cork();
    conn.transport.writable = true;
    conn.transport.emit('ready');
    request.socket.uncork();
  }
}

/**
 * Makes everything sent to this socket before the event loop moves on leave in one write, such as a state and
 * the ack behind it. Writes are the largest cost of a move, and Engine.IO would make one for each.
 */
export function gatherWrites(socket: PlayerSocket): void {
  const { transport } = socket.conn;
  // While a transport is not writable, Engine.IO buffers, and it flushes on `ready`.
  if (!transport.writable) return;
  transport.writable = false;
  if (held.push(socket) === 1) process.nextTick(release);
}
