import { readFen } from '../../../games/chess/fen';
import { isInCheck } from '../../../games/chess/movement';
import { sanOf } from '../../../games/chess/notation';
import { chess } from '../../../games/chess/rules';
import type { ChessPosition } from '../../../games/chess/rules';
import { setUpFrom } from '../../../games/chess/set-up';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import Piece from './Piece';
import { PieceShape } from './PieceShape';
import { sayMove } from './words';

export default {
  Board,
  Picture,
  colours,
  Piece,
  rules: { ...chess, setUp: setUpFrom },
  shape: '[--ratio:0.885]',
  hasSides: true,
  moveNumber: ({ fen }) => readFen(fen).moveNumber,
  // Figurines read the same in both languages.
  nameMove: (move, { fen }) =>
    sanOf(readFen(fen), move)
      .split(/([KQRBN])/)
      .map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <svg key={index} viewBox="8 4 84 92" className="-mt-0.5 size-[1.2em] shrink-0">
            <PieceShape piece={part} />
          </svg>
        ),
      ),
  sayMove: (t, move, { fen }) => sayMove(t, readFen(fen), move),
  describeMove: (t, player, move, _, { fen }) =>
    t('chessBoard:moved', { player, move: sayMove(t, readFen(fen), move) }),
  soundOf: (after) => (isInCheck(readFen(after.fen)) && !chess.outcome(after) ? 'check' : undefined),
} satisfies BoardKit<ChessPosition, string>;
