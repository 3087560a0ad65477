import type { ReactNode, Ref } from 'react';
import type { Seat } from '../../../games/game';
import { BAR, OFF } from '../../../games/backgammon/position';
import type { BackgammonPosition } from '../../../games/backgammon/position';
import { CheckerShape } from './CheckerShape';
import { POINT, WIDTH } from './geometry';
import type { Frame } from './geometry';
import { checkersOf, countOn, isCaptor, isPinned, keyOf, spotIn } from './stacks';
import type { Checker } from './stacks';
import { translation } from './use-slide';

interface Props {
  ref: Ref<HTMLDivElement>;
  frame: Frame;
  position: BackgammonPosition;
  mover: Seat;
  /** The mover's top checker on each of these places can be played. */
  sources: readonly number[];
  /** The mover's top checker on this place is being dragged. */
  held: number | undefined;
  /** Tells whether a checker has just arrived. */
  isNew: (checker: Checker) => boolean;
}

export function Checkers({ ref, frame, position, mover, sources, held, isNew }: Props): ReactNode {
  function draw(checker: Checker): ReactNode {
    const { seat, place, index } = checker;
    const isWhite = seat === 0;
    if (place === OFF)
      return (
        <rect
          x="-15"
          y="-27"
          width="30"
          height="54"
          rx="9"
          strokeWidth="3"
          stroke="#e8d9b8"
          fill={isWhite ? '#fffaf0' : '#2c3566'}
        />
      );
    const isTop = index === countOn(position, seat, place) - 1;
    if (isTop && seat === mover && place === held) return null;
    // A checker that lies on another says how many there are.
    const below = index > 0 && spotIn(frame, position, { ...checker, index: index - 1 });
    const hasCount = below && below[1] === spotIn(frame, position, checker)[1];
    const isHeldDown = place !== BAR && isPinned(position, seat, place);
    const ink = isWhite ? 'fill-night' : 'fill-white';
    return (
      <>
        <CheckerShape isWhite={isWhite} isPlain={hasCount || isHeldDown} />
        {isTop && seat === mover && sources.includes(place) ? (
          <g fill="none">
            <circle r="45" strokeWidth="19" className="stroke-night" />
            <circle r="44" strokeWidth="13" stroke="#ffb81f" />
          </g>
        ) : (
          isNew(checker) && <circle data-arrived r="44" fill="none" strokeWidth="10" stroke="#2f9dff" />
        )}
        {hasCount && (
          <text y="19" fontSize="54" textAnchor="middle" className={`font-sans font-bold ${ink}`}>
            {index + 1}
          </text>
        )}
        {isHeldDown && (
          <g data-pinned className={isWhite ? 'text-red-deep' : 'text-red'}>
            <rect x="-20" y="-6" width="40" height="30" rx="6" fill="currentColor" />
            <path d="M-11-4v-9a11 11 0 0 1 22 0v9" fill="none" strokeWidth="7" stroke="currentColor" />
          </g>
        )}
      </>
    );
  }

  return (
    <div ref={ref} aria-hidden className="absolute inset-0 isolate">
      {checkersOf(position).map((checker) => (
        <div
          key={keyOf(checker)}
          data-checker={keyOf(checker)}
          className="absolute aspect-square"
          style={{
            width: `${(100 * POINT) / WIDTH}%`,
            transform: translation(spotIn(frame, position, checker)),
            zIndex: Number(isCaptor(position, checker.seat, checker.place)),
          }}
        >
          <svg viewBox="-50 -50 100 100" className="block overflow-visible">
            {draw(checker)}
          </svg>
        </div>
      ))}
    </div>
  );
}
