import type { GameType } from '../../games/catalog';
import type { Game } from '../../games/game';
import type { BoardKit } from './kit';

// The example game, Target, is not in the catalogue, so a production build leaves it out.
const sources = import.meta.env.PROD
  ? import.meta.glob<BoardKit>(['./*/index.tsx', '!./target/*'], { import: 'default' })
  : import.meta.glob<BoardKit>('./*/index.tsx', { import: 'default' });
const kits: Partial<Record<GameType, BoardKit>> = {};

export const hasKit = (gameType: GameType): boolean => gameType in kits;

export async function loadKit(gameType: GameType): Promise<void> {
  kits[gameType] = await sources[`./${gameType}/index.tsx`]!();
}

/** The kit must be loaded first. A route that names its game does that, and `WithKit` does it elsewhere. */
export const kitOf = (gameType: GameType): BoardKit => kits[gameType]!;

export const rulesOf = (gameType: GameType): Game => kitOf(gameType).rules;

/** Lists the namespaces that a game's board needs. */
export const stringsOfGame = (gameType: GameType): string[] => [gameType, `${gameType}Board`];
