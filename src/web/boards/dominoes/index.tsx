import type { DominoMove, DominoPosition, DominoView } from '../../../games/dominoes/position';
import { dominoes } from '../../../games/dominoes/rules';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import { LastRound } from './LastRound';
import { describeMove, sayMove, tip } from './words';

function nameMove(move: DominoMove): string {
  if (typeof move === 'string') return move === 'pass' ? '–' : '+';
  if ('tile' in move) return move.tile.join('·');
  return 'deal' in move ? '•••' : (move.drawn?.join('·') ?? '?');
}

export default {
  Board,
  Picture,
  colours,
  rules: dominoes,
  // The board sets its own height, so on a phone it takes the whole width.
  shape: '[--ratio:1.5] upright:[--board:40rem]',
  MoveList: LastRound,
  nameMove,
  sayMove,
  describeMove,
  tip,
  scoreOf: ({ players }, seat) => players[seat]!.score,
  soundOf: ({ result, due }) => (result ? 'good' : due === 'pass' ? 'bad' : undefined),
} satisfies BoardKit<DominoView, DominoMove, DominoPosition>;
