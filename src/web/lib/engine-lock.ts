// No engine in this browser answers during a live online game. The lock is stored, so it holds in every tab and with no
// connection. It lapses by itself, because nobody tells a browser that is offline that its game has ended.
import { SECOND } from '../../protocol/constants';
import type { RoomState } from '../../protocol/room';
import { saved } from './storage';

/** This covers the time that the server takes to notice a silence, and a hidden tab's timers, which run once a minute. */
const MARGIN = 90 * SECOND;

interface Lock {
  userId: string;
  renewedAt: number;
  lastsMs: number;
}

/** `games:refusals` has the words for each code. */
export class EngineRefusal extends Error {
  constructor(readonly code: 'already_in_game' | 'missing_file' | 'engine_failed') {
    super(code);
  }
}

export const refusalOf = (
  error: unknown,
  otherwise: EngineRefusal['code'] = 'engine_failed',
): EngineRefusal['code'] => (error instanceof EngineRefusal ? error.code : otherwise);

const storedLock = (): Lock | null => saved.getJson('liveGame') as Lock | null;

export function isEngineLocked(): boolean {
  const lock = storedLock();
  // The distance is taken both ways, so that a clock which is set back does not prolong the lock.
  return lock !== null && Math.abs(Date.now() - lock.renewedAt) < lock.lastsMs;
}

/** Locks for as long as the game could go on without this player. In a friendly, and until both have moved, only its time limit ends it. */
export function lockEngines(
  userId: string,
  { underway, friendly, turnLeft }: RoomState,
  graceSeconds: number,
): void {
  const lastsMs = (underway && !friendly ? 0 : (turnLeft ?? 0)) + graceSeconds * SECOND + MARGIN;
  saved.set('liveGame', JSON.stringify({ userId, renewedAt: Date.now(), lastsMs } satisfies Lock));
}

/** Only the player's own connection can tell that their game is over, so changing account unlocks nothing. */
export function unlockEngines(userId: string): void {
  if (storedLock()?.userId === userId) saved.remove('liveGame');
}
