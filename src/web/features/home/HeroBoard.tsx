import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { connect4 } from '../../../games/connect4/rules';
import { colorOf } from '../../../games/game';
import { replay } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { pick } from '../../../games/random';
import { safestMoves } from '../../../games/tactics';
import { Board } from '../../boards/connect4/Board';
import { describeMove } from '../../boards/connect4/describe';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import { useDelay } from '../../lib/timers';

/** After these moves red is to move, and can win in the middle column. */
const OPENING = [0, 1, 1, 2, 2, 3, 2, 3, 3, 5];
const REPLY_PAUSE = 700;

/** This is a real game. If the visitor misses the win, yellow answers and play goes on. */
export function HeroBoard(): ReactNode {
  const { t } = useTranslation('main');
  const [moves, setMoves] = useState(OPENING);
  const board = replay(connect4, connect4.start(Math.random), moves);
  const outcome = connect4.outcome(board);
  const isYellowsTurn = !outcome && connect4.turn(board) === 1;
  const legalMoves = isYellowsTurn ? [] : connect4.legalMoves(board);

  function play(col: number): void {
    const after = connect4.play(board, col);
    setMoves([...moves, col]);
    playSound(winnerOf(connect4.outcome(after)) === 0 ? 'win' : 'move');
    announce(
      describeMove(t, t(`connect4Board:cells.${colorOf(connect4, connect4.turn(board))}`), col, after),
    );
  }
  useDelay(isYellowsTurn ? REPLY_PAUSE : null, () => play(pick(safestMoves(connect4, board), Math.random)));

  const hasPlayed = moves !== OPENING;
  const caption = outcome
    ? ['won', 'lost', 'drawn'][winnerOf(outcome) ?? 2]
    : hasPlayed
      ? 'goesOn'
      : 'puzzle';
  return (
    <div className="w-full">
      <div className="mx-auto max-w-[clamp(12rem,(100svh-25rem)*7/6,28rem)] roomy:max-w-none low:max-w-[calc((100svh-8rem)*7/6)]">
        <Board
          position={board}
          legalMoves={legalMoves}
          lastMove={moves.at(-1)}
          isLastMoveNew={hasPlayed}
          winning={outcome?.cells ?? []}
          onMove={(col) => legalMoves.includes(col) && play(col)}
        />
      </div>
      <div className="flex min-h-11 items-center justify-center gap-3 max-sm:text-sm roomy:min-h-16">
        <p role="status" className={winnerOf(outcome) === 0 ? 'font-bold text-good' : 'text-muted'}>
          {t(`home.board.${caption}`)}
        </p>
        {hasPlayed && (
          <button
            type="button"
            aria-label={t('home.board.reset')}
            title={t('home.board.reset')}
            className="btn btn-icon"
            onClick={() => setMoves(OPENING)}
          >
            <RotateCcw />
          </button>
        )}
      </div>
    </div>
  );
}
