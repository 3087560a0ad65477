import { useState } from 'react';
import type { ReactNode } from 'react';
import { fromOf, ownerOf, readFen, toOf } from '../../../games/chess/fen';
import { SQUARES, movesOf } from '../../../games/chess/movement';
import { movesMeant } from '../../../games/chess/notation';
import type { ChessPosition } from '../../../games/chess/rules';
import { TWO_SEATS } from '../../../games/game';
import { useTranslation } from '../../lib/i18n';
import { isUsingKeyboard } from '../../lib/input';
import { BoardFrame } from '../BoardFrame';
import { useBoardControls } from '../controls';
import type { BoardProps } from '../kit';
import { Drawing } from './Drawing';
import { flippedFor, squareUnder } from './geometry';
import { MoveField } from './MoveField';
import { PromotionPicker } from './PromotionPicker';
import { useDrag } from '../use-drag';
import { useSketch } from './use-sketch';
import { sayPieces, saySquare } from './words';

export function Board(props: BoardProps<ChessPosition, string>): ReactNode {
  const {
    position,
    legalMoves,
    lastMove,
    isLastMoveNew,
    viewer = 0,
    premove,
    marks,
    onMove,
    ownsKeyboard,
  } = props;
  const { t } = useTranslation('chessBoard');
  const board = readFen(position.fen);
  const { squares } = board;
  const mover = premove ? { ...board, turn: viewer } : board;
  const choices = premove ? movesOf(mover, true) : legalMoves;
  const canLift = (square: number): boolean => choices.length > 0 && ownerOf(squares[square]!) === mover.turn;

  const [picked, setPicked] = useState<number>();
  /** This is a pawn's move to the last rank, while its new piece has yet to be chosen. */
  const [promoting, setPromoting] = useState<string>();
  const [dropped, setDropped] = useState<string>();
  // A selection or a promotion survives the opponent's move, unless that move made it impossible.
  if (picked !== undefined && !canLift(picked)) setPicked(undefined);
  if (promoting && !choices.includes(`${promoting}q`)) setPromoting(undefined);
  const fromPicked = choices.filter((move) => fromOf(move) === picked);

  /** The list holds one move, or a pawn's four promotions. An empty list clears the selection. */
  function choose([move, ...others]: readonly string[]): void {
    setPicked(undefined);
    setPromoting(others.length > 0 ? move!.slice(0, 4) : undefined);
    if (!move || others.length > 0) return;
    if (premove) premove.set(move);
    else onMove(move);
  }

  function movesBetween(from: number, to: number): string[] {
    const isOntoOwnRook =
      /^(KR|kr)$/.test(squares[from]! + squares[to]!) && from >> 3 === to >> 3 && Math.abs(to - from) > 2;
    const target = isOntoOwnRook ? from + 2 * Math.sign(to - from) : to;
    return choices.filter((move) => fromOf(move) === from && toOf(move) === target);
  }

  function onTap(square: number): void {
    if (premove?.move) premove.set(undefined);
    const moves = picked === undefined ? [] : movesBetween(picked, square);
    setDropped(undefined);
    if (moves.length > 0) choose(moves);
    else setPicked(square !== picked && canLift(square) ? square : undefined);
    if (choices.length > 0 || ownerOf(squares[square]!) !== viewer) return;
    // A tap on the piece just moved repeats its move, which confirms it in a game over days. Any other sends an
    // empty move, so that the page can say why the board is locked.
    onMove(lastMove && toOf(lastMove) === square ? lastMove : '');
  }

  const { held, heldRef, handlers } = useDrag({
    size: [800, 800],
    placeAt: (x, y) => squareUnder(x, y, viewer),
    canLift,
    onTap,
    onLift: setPicked,
    onCancel() {
      choose([]);
      if (premove?.move) premove.set(undefined);
    },
    onDrop(from, to) {
      if (to === from) return;
      const moves = to === undefined ? [] : movesBetween(from, to);
      setDropped(moves[0]);
      choose(moves);
    },
  });
  const isCancelling = picked !== undefined || premove?.move !== undefined;
  const sketch = useSketch({ fen: position.fen, viewer, kept: props.sketch, isCancelling });
  const { group, button } = useBoardControls({ count: 64, columns: 8, start: 52, onChoose: onTap });

  function onTyped(text: string): string | undefined {
    if (choices.length === 0) return t('typed.locked');
    const meant = movesMeant(mover, choices, text);
    const routes = new Set(meant.map((move) => move.slice(0, 4)));
    if (routes.size === 1) {
      choose(meant);
      return undefined;
    }
    return routes.size === 0 ? t('typed.illegal') : t('typed.unclear', { moves: [...routes] });
  }

  function promote(kind: string | undefined): void {
    if (isUsingKeyboard()) group.ref.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    choose(kind ? [promoting + kind] : []);
  }

  const targets = [...new Set(fromPicked.map(toOf))];
  return (
    <BoardFrame
      label={t('board')}
      drawing={
        <Drawing
          board={board}
          viewer={viewer}
          lastMove={lastMove}
          isSliding={isLastMoveNew && lastMove !== dropped}
          premove={premove?.move}
          selected={picked}
          targets={targets}
          marks={marks}
          shapes={sketch.shapes}
          held={held}
          heldRef={heldRef}
        />
      }
      group={{ ...group, ...sketch.handlers }}
      area={`inset-x-0 inset-y-[5.752%] grid grid-cols-8 grid-rows-8 ${props.sketch?.isDrawing ? 'touch-none *:pointer-events-none' : ''}`}
      reading={TWO_SEATS.map((seat) => (
        <p key={seat}>{sayPieces(t, board, seat)}</p>
      ))}
      over={
        <>
          <MoveField ownsKeyboard={ownsKeyboard} onEnter={onTyped} />
          {promoting && <PromotionPicker seat={mover.turn} onChoose={promote} />}
        </>
      }
    >
      {SQUARES.map((place) => {
        const square = flippedFor(place, viewer);
        const name = saySquare(t, squares[square]!, square);
        const isTarget = targets.includes(square);
        return (
          <button
            key={place}
            {...button(place)}
            {...handlers(square)}
            data-chess-square
            aria-label={isTarget ? t('target', { square: name }) : name}
            aria-pressed={square === picked || undefined}
            aria-disabled={!isTarget && !canLift(square)}
            className={`outline-night -outline-offset-3 ${canLift(square) ? 'cursor-grab! touch-none' : isTarget ? 'hover:bg-board/25' : 'cursor-default'}`}
          />
        );
      })}
    </BoardFrame>
  );
}
