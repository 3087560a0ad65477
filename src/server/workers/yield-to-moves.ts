import { constants, setPriority } from 'node:os';

/** On Linux a priority belongs to the calling thread. Elsewhere it would slow the whole server. */
export function yieldToMoves(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server already runs at a lower priority than that.
  }
}
