import type { GameType } from '../../../games/catalog';
import { rulesOf } from '../../boards';
import { EngineRefusal } from '../../lib/engine-lock';
import type * as Offline from '../../offline';

/** Loads this browser's engines, unless the position is that of one of the player's games over days. */
export async function browserEngineFor(gameType: GameType, position: unknown): Promise<typeof Offline> {
  const offline = await import('../../offline').catch(() => {
    throw new EngineRefusal('missing_file');
  });
  offline.refuseIfInPlay(rulesOf(gameType), gameType, position);
  return offline;
}
