import { target } from '../../../games/target/rules';
import type { TargetMove, TargetPosition, TargetView } from '../../../games/target/rules';
import type { TFunction } from '../../../protocol/strings';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import Piece from './Piece';

function nameMove(move: TargetMove): string {
  if (typeof move === 'string') return move === 'keep' ? '+' : '–';
  return 'roll' in move ? String(move.roll) : '?';
}

function sayMove(t: TFunction, move: TargetMove): string {
  if (typeof move === 'string') return t(`targetBoard:${move}`);
  return 'roll' in move ? t('targetBoard:rolled', move) : t('targetBoard:dealt');
}

export default {
  Board,
  Picture,
  colours,
  Piece,
  rules: target,
  shape: '[--ratio:1]',
  nameMove,
  sayMove,
  describeMove: (t, player, move) => t('targetBoard:moved', { player, move: sayMove(t, move) }),
} satisfies BoardKit<TargetView, TargetMove, TargetPosition>;
