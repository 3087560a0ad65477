import { constants, setPriority } from 'node:os';

/**
 * Lowers this thread's priority so that moves go first. Only Linux has one per thread: elsewhere it would slow the
 * whole server.
 */
export function lowerThreadPriority(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // Some sandboxes forbid it. The work is still off the main thread.
  }
}
