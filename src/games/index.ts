// This file gives the server every game's rules. A browser gets a game's rules with its board.
import { matFormatOf } from './backgammon/mat';
import { backgammon } from './backgammon/rules';
import type { GameType } from './catalog';
import { chess } from './chess/rules';
import { setUpFrom } from './chess/set-up';
import { fromBoard as connect4From } from './connect4/from-board';
import { connect4 } from './connect4/rules';
import { dominoes } from './dominoes/rules';
import type { Game } from './game';
import { ludo } from './ludo/rules';
import { memory } from './memory/rules';
import { nim } from './nim/rules';
import { words } from './words/rules';
import { fromBoard as xoFrom } from './xo/from-board';
import { xo } from './xo/rules';

export * from './catalog';

// The functions that read untrusted boards are added here, because they import the rules and would otherwise
// form a cycle.
export const games: Record<GameType, Game> = {
  connect4: { ...connect4, fromBoard: connect4From, setUp: connect4From },
  xo: { ...xo, fromBoard: xoFrom, setUp: xoFrom },
  nim,
  memory,
  chess: { ...chess, setUp: setUpFrom, fileFormat: () => 'pgn' },
  words,
  ludo,
  dominoes,
  backgammon: { ...backgammon, fileFormat: matFormatOf },
};
