import type { ReactNode } from 'react';
import { colorOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { facts } from '../../../games/memory/facts';
import { CARDS, COLS } from '../../../games/memory/layout';
import type { Face, MemoryPosition } from '../../../games/memory/rules';
import { DiscShape } from '../../ui/Disc';
import { starPoints } from '../../ui/shapes';

const CELL = 112;
const CARD = { x: -50, y: -50, width: 100, height: 100, rx: 16 };
const BACK = starPoints(30);

/** No two faces share an outline, so colour is only decoration. */
const ART: Record<Face, [path: string, fill: string]> = {
  star: [`M${starPoints(35, 0.55)}z`, 'fill-yellow'],
  ring: ['M0-31a31 31 0 1 0 .1 0zm0 16a15 15 0 1 0 .1 0z', 'fill-red'],
  crescent: ['M12-31a33 33 0 1 0 20 46A27 27 0 0 1 12-31z', 'fill-mint'],
  triangle: ['M0-31 33 27h-66z', 'fill-red'],
  square: ['M-27-27h54v54h-54zM0-13-13 0 0 13 13 0z', 'fill-mint'],
  cube: ['M0-34 29-17v34L0 34-29 17v-34zM0 0v34M0 0l29-17M0 0l-29-17', 'fill-bronze'],
  flower: [
    'M-14-14a15 15 0 1 1 28 0 15 15 0 1 1 0 28 15 15 0 1 1-28 0 15 15 0 1 1 0-28zM0-6a6 6 0 1 0 .1 0z',
    'fill-red',
  ],
  drop: ['M0-35C10-19 24-5 24 9a24 24 0 0 1-48 0c0-14 14-28 24-44z', 'fill-sky'],
  waves: [
    'M-32-17l16-12 16 12 16-12 16 12v15L16-14 0-2l-16-12-16 12zM-32 14l16-12L0 14 16 2l16 12v15L16 17 0 29l-16-12-16 12z',
    'fill-sky',
  ],
  arch: ['M-27 31V-2q0-18 27-33Q27-20 27-2v33H11V5Q11-4 0-11-11-4-11 5v26z', 'fill-yellow'],
};

function Card({ face, owner }: { face: Face | null; owner: Seat | null }): ReactNode {
  return (
    <>
      <g className={`card-side ${face ? 'card-side-hidden' : ''}`}>
        <rect {...CARD} strokeWidth="2" className="fill-hole stroke-sky/60" />
        <polygon points={BACK} fill="none" strokeWidth="3" className="stroke-sky/45" />
        <circle r="7" className="fill-sky/45" />
      </g>
      <g className={`card-side ${face ? '' : 'card-side-hidden'}`}>
        <rect {...CARD} className={owner === null ? 'fill-ivory' : 'fill-silver/70'} />
        {face && (
          <path
            d={ART[face][0]}
            fillRule="evenodd"
            strokeWidth="4"
            strokeLinejoin="round"
            className={`stroke-night ${ART[face][1]}`}
          />
        )}
        {owner !== null && (
          <g transform="translate(36 -36) scale(0.42)">
            <DiscShape color={colorOf(facts, owner)} />
          </g>
        )}
      </g>
    </>
  );
}

interface Props extends Pick<MemoryPosition, 'cards' | 'owners'> {
  lastCard?: number;
  pendingCards?: readonly number[];
  className?: string;
}

export function Drawing({ cards, owners, lastCard, pendingCards, className }: Props): ReactNode {
  return (
    <svg viewBox="0 0 584 484" aria-hidden className={className}>
      <rect y="20" width="584" height="464" rx="30" className="fill-board-edge" />
      <rect width="584" height="472" rx="28" className="fill-board" />
      {CARDS.map((card) => {
        const [row, col] = [Math.floor(card / COLS), card % COLS];
        const isPending = pendingCards?.includes(card) ?? false;
        return (
          <g
            key={card}
            data-cell={`${row},${col}`}
            data-piece={cards[card]}
            transform={`translate(${12 + CELL * (col + 0.5)} ${12 + CELL * (row + 0.5)})`}
          >
            {(isPending || (card === lastCard && cards[card])) && (
              <rect
                x="-54"
                y="-54"
                width="108"
                height="108"
                rx="20"
                className={isPending ? 'animate-pulse fill-white' : 'after-move fill-yellow'}
              />
            )}
            <Card face={cards[card] ?? null} owner={owners[card] ?? null} />
          </g>
        );
      })}
    </svg>
  );
}
