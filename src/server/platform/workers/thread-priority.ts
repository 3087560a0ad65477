import { constants, setPriority } from 'node:os';

/** On Linux a priority belongs to the calling thread. Elsewhere it would slow the whole server. */
export function lowerThreadPriority(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // Some sandboxes forbid it. The work is still off the main thread.
  }
}
