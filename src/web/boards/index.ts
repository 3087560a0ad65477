import type { GameType } from '../../games';
import type { BoardKit } from './kit';

const kits = import.meta.glob<BoardKit>('./*/index.tsx', { eager: true, import: 'default' });

export const kitOf = (gameType: GameType): BoardKit => kits[`./${gameType}/index.tsx`]!;
