import { useState } from 'react';
import type { ReactNode } from 'react';
import { bearingOffSteps } from '../../../games/backgammon/bear-off';
import { BAR } from '../../../games/backgammon/position';
import type { BackgammonMove, BackgammonPosition, Play } from '../../../games/backgammon/position';
import { backgammon } from '../../../games/backgammon/rules';
import { isComplete } from '../../../games/backgammon/turns';
import type { Turn } from '../../../games/backgammon/turns';
import { TWO_SEATS } from '../../../games/game';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import type { BoardProps } from '../kit';
import { useDrag } from '../use-drag';
import { useSize } from '../use-size';
import { Arrows } from './Arrows';
import { CheckerShape } from './CheckerShape';
import { Checkers } from './Checkers';
import { Middle } from './Middle';
import { Gap, Numbers, Target } from './Signs';
import { Trays } from './Trays';
import { Woodwork } from './Woodwork';
import { choiceAt, choicesIn, dieOf, fromOf, reachOf, toOf } from './choices';
import { WIDTH, placeAt, seenFrom } from './geometry';
import { lastMoverIn, lastPlayIn, traceOf } from './last-play';
import { keyOf, stagesOf } from './stacks';
import { useDraft } from './use-draft';
import { CELLS, useKeyboard } from './use-keyboard';
import { useSlide } from './use-slide';
import { sayPlace, sayProgress, saySide } from './words';

export function Board(props: BoardProps<BackgammonPosition, BackgammonMove>): ReactNode {
  const { position, legalMoves, marks = [], viewer = 0, isStill, isForShow, onMove } = props;
  const { t } = useTranslation('backgammonBoard');
  const [root, size] = useSize();
  const frame = { height: size ? Math.round((WIDTH * size.height) / size.width) : WIDTH, viewer };

  const draft = useDraft(position, !isForShow);
  const { turn, isLowerFirst } = draft;
  const mover = position.seat ?? viewer;
  const made = turn?.steps ?? [];
  const shown = stagesOf(position, mover, made).at(-1)!;
  // In a game, a turn with no choice is about to be played anyway, and a second copy of it would be refused.
  const canPlay = legalMoves.length > 0 && (isStill === true || !backgammon.forcedMove!(position));
  const choices = canPlay && turn ? choicesIn(turn, isLowerFirst) : [];
  const sources = choices.map(fromOf);
  const placeOf = (cell: number): number =>
    CELLS[cell] === BAR ? BAR : seenFrom(viewer, mover, CELLS[cell]!);

  const lastPlay = made.length > 0 ? undefined : lastPlayIn(position, props.moves ?? [props.lastMove]);
  const trace = traceOf(shown, lastPlay ?? { seat: mover, steps: made });
  const { layer, skipNext } = useSlide(frame, shown, props.isLastMoveNew ? lastPlay : undefined);

  function advance(next: Turn | undefined): void {
    if (!turn || !next) return;
    draft.advance(next);
    const isBlow =
      next.board.other[BAR]! + next.board.otherPinned.length >
      turn.board.other[BAR]! + turn.board.otherPinned.length;
    playSound(isBlow ? 'check' : 'move');
    announce(sayProgress(t, position, viewer, next, made.length));
  }

  function tap(place: number): void {
    const next = choiceAt(choices, place);
    if (next) advance(next);
    else if (choices.length > 0) announce(t('noStep'));
    // The page says why the board is locked.
    else if (legalMoves.length === 0 && !isStill) onMove({ steps: [[place, place]] });
  }

  function undo(): void {
    if (!canPlay || made.length === 0) return;
    draft.undo();
    announce(t('undone'));
  }

  function send(play: Play): void {
    draft.clear();
    onMove(backgammon.findMove!(position, play)!);
  }

  const [pointed, setPointed] = useState<number>();
  const reachFrom = (place: number): Map<number, Turn> => reachOf(turn!, place, isLowerFirst);
  const { held, heldRef, handlers } = useDrag({
    size: [WIDTH, frame.height],
    placeAt: (x, y) => placeAt(frame, mover, [x, y]),
    canLift: (place) => sources.includes(place),
    onTap: tap,
    onDrop(from, to) {
      const next = to === undefined || !canPlay ? undefined : reachFrom(from).get(to);
      if (next) skipNext(mover);
      // A finger often slips a little within the column that it taps.
      advance(to === from ? choiceAt(choices, from) : next);
    },
  });
  const aimed = [held, pointed].find((place) => place !== undefined && sources.includes(place));
  const targets =
    aimed === undefined
      ? choices.filter((next) => choiceAt(choices, toOf(next)) === next)
      : [...reachFrom(aimed).values()];

  const { group, button, onKeyDown } = useKeyboard({
    root,
    isForShow,
    canPlay,
    stepsMade: made.length,
    onChoose: (cell) => tap(placeOf(cell)),
    onAim: (cell) => setPointed(cell === undefined ? undefined : placeOf(cell)),
    onDie: (cell, die) =>
      advance(choices.find((next) => fromOf(next) === placeOf(cell) && dieOf(turn!, next) === die)),
    onUndo: undo,
  });

  const isStudied = isStill === true || marks.length > 0;
  const lastMover = lastMoverIn(position) ?? viewer;
  return (
    <div
      ref={root}
      dir="ltr"
      className="group/board @container relative isolate aspect-5/6 max-h-[max(var(--room,100svh),12rem)] w-full touch-manipulation select-none"
      onKeyDown={onKeyDown}
    >
      <Woodwork height={frame.height} />
      <Trays frame={frame} position={shown} />
      <svg viewBox={`0 0 ${WIDTH} ${frame.height}`} aria-hidden className="absolute inset-0 size-full">
        <Numbers
          frame={frame}
          seat={isStudied ? (position.dice ? mover : lastMover) : viewer}
          className={isStudied ? '' : 'hidden group-has-focus-visible/board:block'}
        />
        {marks.length === 0 &&
          trace.gaps.map((checker) => (
            <Gap key={keyOf(checker)} frame={frame} position={shown} checker={checker} />
          ))}
      </svg>
      <Checkers
        ref={layer}
        {...{ frame, mover, sources, held }}
        position={shown}
        isNew={(checker) => marks.length === 0 && trace.arrived.map(keyOf).includes(keyOf(checker))}
      />
      <div
        role="group"
        aria-label={t('board')}
        className="absolute inset-0 grid grid-cols-[140fr_repeat(5,100fr)_96fr_repeat(5,100fr)_140fr] grid-rows-2"
        {...group}
      >
        {CELLS.map((point, cell) => {
          const place = placeOf(cell);
          const isSource = sources.includes(place);
          return (
            <button
              key={cell}
              {...button(cell)}
              {...handlers(place)}
              data-point={point}
              data-source={isSource || undefined}
              aria-label={sayPlace(
                t,
                shown,
                viewer,
                point,
                choices.filter((next) => fromOf(next) === place),
              )}
              aria-disabled={!choiceAt(choices, place)}
              className={`min-w-0 rounded-lg outline-night -outline-offset-2 focus-visible:shadow-[inset_0_0_0_4px_white] ${isSource ? 'cursor-grab touch-none' : 'cursor-default'}`}
            />
          );
        })}
      </div>
      <svg
        viewBox={`0 0 ${WIDTH} ${frame.height}`}
        aria-hidden
        className="pointer-events-none absolute inset-0 size-full"
      >
        <Arrows {...{ frame, position, marks }} />
      </svg>
      <Middle
        {...{ position, viewer, lastMover, draft, canPlay, isStill }}
        isOwnSeat={!props.nameOf && !isForShow}
        hasArrows={marks.length > 0}
        hasPassed={lastPlay?.steps.length === 0}
        onUndo={undo}
        onConfirm={() => isComplete(turn!) && send({ steps: made })}
        onLeaveBearingOff={() => send({ steps: bearingOffSteps(turn!.board, position.dice!), auto: true })}
      />
      <svg
        viewBox={`0 0 ${WIDTH} ${frame.height}`}
        aria-hidden
        className="pointer-events-none absolute inset-0 size-full overflow-visible"
      >
        {targets.map((next) => (
          <Target
            key={toOf(next)}
            {...{ frame, next }}
            position={shown}
            made={made.length}
            isAimed={aimed !== undefined}
          />
        ))}
        <g ref={heldRef}>
          {held !== undefined && (
            <g transform="scale(1.3)">
              <CheckerShape isWhite={mover === 0} />
            </g>
          )}
        </g>
      </svg>
      <ul className="sr-only">
        {TWO_SEATS.map((seat) => (
          <li key={seat}>{saySide(t, shown, viewer, seat)}</li>
        ))}
      </ul>
    </div>
  );
}
