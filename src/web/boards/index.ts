import type { GameType } from '../../games';
import { connect4Kit } from './connect4';
import type { BoardKit } from './kit';
import { xoKit } from './xo';

/** Each kit is only ever given its own game's boards and moves. */
export const kits = { connect4: connect4Kit, xo: xoKit } as unknown as Record<GameType, BoardKit>;
