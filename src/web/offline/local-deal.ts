import type { GameType } from '../../games/catalog';
import type { Options } from '../../games/game';
import { SECOND } from '../../protocol/constants';
import { kitOf } from '../boards';
import { call } from '../lib/api';

const DEAL_TIMEOUT = 2 * SECOND;

/** Gets a start from the server, or takes one of the game's few spare ones if the server does not answer soon. */
export async function dealLocally(gameType: GameType, options: Options): Promise<unknown> {
  const dealt = await Promise.race([
    call('GET /deals/:gameType', { params: { gameType }, query: { language: options.language! } }).catch(
      () => null,
    ),
    new Promise<null>((resolve) => setTimeout(resolve, DEAL_TIMEOUT, null)),
  ]);
  return dealt?.start ?? kitOf(gameType).spareStart!(options);
}
