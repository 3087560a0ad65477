import { ludo } from '../../../games/ludo/rules';
import type { LudoMove, LudoPosition } from '../../../games/ludo/rules';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import Piece from './Piece';
import { Die } from '../Die';
import { Race } from './Race';
import { Rolls } from './Rolls';
import { describeLast, tip } from './words';

export default {
  Board,
  Picture,
  colours,
  Piece,
  MoveList: Race,
  Record: Rolls,
  rules: ludo,
  shape: '[--ratio:1] [--borrowed:2rem]',
  offersForcedMoves: true,
  nameMove: (move) => (typeof move === 'number' ? move + 1 : <Die face={move.roll} className="size-4" />),
  sayMove: (t, move) =>
    typeof move === 'number' ? t('ludoBoard:token', { token: move + 1 }) : t('ludoBoard:roll', move),
  describeMove: (t, player, _, after) => describeLast(t, player, after),
  tip,
} satisfies BoardKit<LudoPosition, LudoMove>;
