// This list of games is small enough for every page to load. Their rules are in `index.ts`.
import { facts as backgammon } from './backgammon/facts';
import { facts as chess } from './chess/facts';
import { facts as connect4 } from './connect4/facts';
import { facts as dominoes } from './dominoes/facts';
import { hasAnalysis, isForTwo } from './game';
import type { Facts } from './game';
import { facts as ludo } from './ludo/facts';
import { facts as memory } from './memory/facts';
import { facts as nim } from './nim/facts';
import { facts as words } from './words/facts';
import { facts as xo } from './xo/facts';

/** The site shows the games in this order, with the best known first. */
const listed = { connect4, xo, chess, ludo, dominoes, backgammon, words, memory, nim };

export type GameType = keyof typeof listed;
export const catalog: Record<GameType, Facts> = listed;
export const GAME_TYPES = Object.keys(catalog) as [GameType, ...GameType[]];
/** A call or event that names no game means this one. It must have puzzles. */
export const DEFAULT_GAME: GameType = 'connect4';
export const PUZZLE_GAMES = GAME_TYPES.filter((type) => catalog[type].puzzles);

export const GAMES_FOR_TWO = GAME_TYPES.filter((type) => isForTwo(catalog[type]));
export const ANALYSED_GAMES = GAME_TYPES.filter((type) => hasAnalysis(catalog[type]));
export const SOLVED_GAMES = GAME_TYPES.filter((type) => catalog[type].review === 'exact');

export const isGameType = (name: unknown): name is GameType => GAME_TYPES.includes(name as GameType);
