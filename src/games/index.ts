import { connect4 } from './connect4/rules';
import type { Game } from './game';
import { memory } from './memory/rules';
import { nim } from './nim/rules';
import { xo } from './xo/rules';

const definitions = { connect4, xo, nim, memory };

export type GameType = keyof typeof definitions;
export const games: Record<GameType, Game> = definitions;
export const GAME_TYPES = Object.keys(games) as [GameType, ...GameType[]];
export const DEFAULT_GAME: GameType = 'connect4';
/** Its bot must be able to compose puzzles. */
export const PUZZLE_GAME: GameType = 'connect4';

export const isGameType = (name: unknown): name is GameType => GAME_TYPES.includes(name as GameType);
