// The one way in which the browser tries again. A lost reply is not a failure: the request may have been carried out.
import { SECOND } from '../../protocol/constants';

export interface Schedule {
  /** How many tries there are in all. */
  tries: number;
  /** The milliseconds to wait after a try, which are counted from 0. */
  pauseAfter: (tryNumber: number) => number;
}

export const SCHEDULES = {
  once: { tries: 1, pauseAfter: () => 0 },
  /** A read needs no pause, because each try has already waited for its answer. */
  read: { tries: 3, pauseAfter: () => 0 },
  change: { tries: 5, pauseAfter: (tryNumber) => SECOND * 2 ** tryNumber },
  /** A try costs nothing while the socket is down, so it is made often. */
  socket: { tries: Infinity, pauseAfter: () => SECOND / 4 },
} satisfies Record<string, Schedule>;

/**
 * Calls `attempt` until it gives an answer, which is anything but undefined. It must be safe to repeat, and whatever it
 * throws is passed on. The result is undefined if the tries run out, or if `isStillWanted` says no after a pause.
 */
export async function retry<T>(
  { tries, pauseAfter }: Schedule,
  attempt: (tryNumber: number) => Promise<T | undefined>,
  isStillWanted: () => boolean = () => true,
): Promise<T | undefined> {
  for (let tryNumber = 0; ; tryNumber++) {
    const answer = await attempt(tryNumber);
    if (answer !== undefined || tryNumber + 1 >= tries) return answer;
    const pause = pauseAfter(tryNumber);
    if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    if (!isStillWanted()) return undefined;
  }
}
