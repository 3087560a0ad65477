import { sideOf } from '../../../games/backgammon/position';
import type { BackgammonMove, BackgammonPosition } from '../../../games/backgammon/position';
import { backgammon, moverBoard } from '../../../games/backgammon/rules';
import { beginTurn, isComplete } from '../../../games/backgammon/turns';
import type { Sound } from '../../lib/sound';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import Piece from './Piece';
import { Turns } from './Turns';
import { describeMove, nameMove, sayMove, sayOutcome, tip } from './words';

function soundOf(after: BackgammonPosition): Sound | undefined {
  if (after.result) return backgammon.outcome(after) ? undefined : 'good';
  return after.dice && isComplete(beginTurn(moverBoard(after), after.dice)) ? 'bad' : undefined;
}

export default {
  Board,
  Picture,
  colours,
  Piece,
  MoveList: Turns,
  rules: backgammon,
  // This is the board at its widest. Where there is room, it grows taller by itself.
  shape: '[--ratio:1.1]',
  hasSides: true,
  confirmsMoves: true,
  nameMove,
  sayMove,
  describeMove,
  sayOutcome,
  tip,
  resignWarning: (t, { matchTo }) => (matchTo > 1 ? t('backgammonBoard:resignsMatch') : undefined),
  scoreOf: ({ matchTo, score }, seat) => (matchTo > 1 ? sideOf(score, seat) : undefined),
  soundOf,
} satisfies BoardKit<BackgammonPosition, BackgammonMove>;
