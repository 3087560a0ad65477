import type { GameType } from '../../../games/catalog';
import type { Options } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import { kitOf } from '../../boards';
import { call } from '../../lib/api';

const PATIENCE = 2 * SECOND;

/** A start from the server, or one of the game's few spare ones if that does not answer soon. */
export async function dealLocally(gameType: GameType, options: Options): Promise<unknown> {
  const dealt = await Promise.race([
    call('GET /deals/:gameType', { params: { gameType }, query: { language: options.language! } }).catch(
      () => null,
    ),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null)),
  ]);
  return dealt?.start ?? kitOf(gameType).spareStart!(options);
}
