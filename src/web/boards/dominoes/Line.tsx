import { memo } from 'react';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import type { Placement } from '../../../games/dominoes/position';
import { ENDS, endsOf, indexOf } from '../../../games/dominoes/tiles';
import type { End, Tile } from '../../../games/dominoes/tiles';
import { useTranslation } from '../../lib/i18n';
import { fit, layOut, reachFor } from './layout';
import type { Spot } from './layout';
import { TileShape } from './TileShape';
import { useSize } from '../use-size';

/** The line is drawn with squares of this many pixels, and scaled down to fit. */
const SQUARE = 56;
/** A short line leaves room for this many squares across the table, so that it does not shrink at every move. */
const FEWEST_ACROSS = 9;

interface Props {
  line: readonly Tile[];
  /** These are the same tiles, in the order of play. */
  played: readonly Placement[];
  /** If the last tile has just been played, it slides in from the player's own rack or from across the table. */
  arrivesFrom?: 'rack' | 'table';
  /** This is set while the hand goes on, so that the places for the next tile are shown. */
  isOpen: boolean;
  /** This is given while the player is to say which end a tile goes on. */
  onChooseEnd?: (end: End) => void;
}

const placed = ({ x, y, turns }: Spot): CSSProperties => ({
  left: -SQUARE,
  top: -SQUARE / 2,
  width: 2 * SQUARE,
  height: SQUARE,
  transform: `translate(${x * SQUARE}px, ${y * SQUARE}px) rotate(${90 * turns}deg)`,
});

interface LaidProps extends Spot {
  first: number;
  second: number;
  isLast: boolean;
  arrivesFrom?: Props['arrivesFrom'];
}

/** Its props are plain values, so that a move draws only the tiles that it changes. */
const LaidTile = memo(function LaidTile({
  first,
  second,
  isLast,
  arrivesFrom,
  ...spot
}: LaidProps): ReactNode {
  const from = `${-spot.x * SQUARE}px ${(arrivesFrom === 'rack' ? 4 : -4) * SQUARE}px`;
  return (
    <div
      style={{ ...placed(spot), '--from': from, animationDuration: '300ms' } as CSSProperties}
      className={`absolute rounded-lg transition-transform duration-300 will-change-transform ${isLast ? 'z-1 bg-yellow ring-3 ring-yellow' : ''} ${arrivesFrom ? 'piece-slide' : ''}`}
    >
      <svg viewBox="-40 -20 80 40" aria-hidden className="block size-full">
        <TileShape tile={[first, second]} />
      </svg>
    </div>
  );
});

function moveBetweenEnds({ key, currentTarget }: KeyboardEvent): void {
  const end = { ArrowLeft: 0, ArrowRight: 1 }[key];
  if (end !== undefined) currentTarget.parentElement!.querySelectorAll('button')[end]!.focus();
}

/** Draws the line of tiles, bent and scaled to fit whatever room it is given. */
export function Line({ line, played, arrivesFrom, isOpen, onChooseEnd }: Props): ReactNode {
  const { t } = useTranslation('dominoesBoard');
  const [area, size] = useSize();
  const { width, height } = size ?? { width: 300, height: 200 };
  const layout = layOut(played, reachFor(line.length, width, height));
  const inView = isOpen ? [...layout.spots, layout.next[0], layout.next[1]] : layout.spots;
  const { x, y, square } = fit(inView, width, height);
  const scale = Math.min(square, width / FEWEST_ACROSS, SQUARE) / SQUARE;
  const ends = endsOf(line);
  const last = played.at(-1)?.end === 1 ? line.length - 1 : 0;

  return (
    <div ref={area} dir="ltr" data-line className="relative m-1.5 min-h-0 grow contain-size">
      <div
        // The first measurement replaces the element, so that the line does not glide from a guessed size.
        key={String(size === undefined)}
        style={{ transform: `scale(${scale}) translate(${-x * SQUARE}px, ${-y * SQUARE}px)` }}
        className={`absolute start-1/2 top-1/2 transition-transform duration-300 ${size ? '' : 'invisible'}`}
      >
        {line.map((tile, at) => (
          <LaidTile
            key={indexOf(tile)}
            {...layout.spots[at]!}
            first={tile[0]}
            second={tile[1]}
            isLast={at === last}
            arrivesFrom={at === last ? arrivesFrom : undefined}
          />
        ))}
        {isOpen &&
          (ends ? ENDS.map((end) => layout.next[end]) : [{ x: 0, y: 0, turns: 0 }]).map((spot, end) => (
            <div
              key={end}
              style={placed(spot)}
              className={`absolute rounded-xl border-4 border-dashed ${onChooseEnd ? 'border-yellow bg-yellow/40' : 'border-white/30'}`}
            />
          ))}
      </div>
      {ends &&
        onChooseEnd &&
        ENDS.map((end) => (
          <button
            key={end}
            type="button"
            data-end={end}
            aria-label={t('playOnEnd', { number: ends[end] })}
            style={{
              left: width / 2 + (layout.next[end].x - x) * scale * SQUARE,
              top: height / 2 + (layout.next[end].y - y) * scale * SQUARE,
            }}
            className="absolute z-2 grid size-14 -translate-1/2 place-items-center rounded-full outline-white -outline-offset-8"
            onClick={() => onChooseEnd(end)}
            onKeyDown={moveBetweenEnds}
          >
            <span className="size-7 rounded-full bg-yellow font-sans leading-7 font-bold text-night shadow-float">
              {ends[end]}
            </span>
          </button>
        ))}
    </div>
  );
}
