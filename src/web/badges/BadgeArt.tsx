import type { ReactNode } from 'react';
import { isBadgeType } from '../../protocol/badges';
import type { BadgeType } from '../../protocol/badges';
import { starPoints } from '../ui/shapes';

/** Each emblem is drawn around the origin, within a radius of about 24. */
const EMBLEMS: Record<BadgeType | 'unknown', ReactNode> = {
  firstWin: (
    <>
      <path d="M-11-13h-7c0 8 3 12 9 12M11-13h7c0 8-3 12-9 12" className="stroke-yellow" />
      <path d="M-12-18h24v11c0 7-4 12-9 13v7h7v6h-20v-6h7V6c-5-1-9-6-9-13z" className="fill-yellow" />
      <path d="m-3-10 3-2v12" strokeWidth="2.5" className="stroke-board" />
    </>
  ),
  firstLoss: (
    <>
      <path d="M0 17V-2M-12 18h24" className="stroke-white" />
      <path d="M0 4C-13 5-19-2-19-11-8-12 0-7 0 4z" className="fill-red" />
      <path d="M0-2c-1-12 7-18 18-17 1 11-6 18-18 17z" className="fill-yellow" />
    </>
  ),
  winStreak: (
    <>
      <path
        d="M1-23C5-12 16-7 16 6a16 15 0 0 1-32 0c0-6 3-10 6-13 1 4 2 5 4 6-1-9 1-17 7-22z"
        className="fill-red"
      />
      <path d="M1-2c2 6 7 8 7 13a8 7 0 0 1-16 0c0-5 6-7 9-13z" className="fill-yellow" />
    </>
  ),
  gifted: (
    <>
      <path
        d="M0-9c-3-12-15-11-11-3 1 3 7 3 11 3 4 0 10 0 11-3 4-8-8-9-11 3z"
        strokeWidth="3"
        className="stroke-yellow"
      />
      <path d="M-18-8h36v8h-36zm3 10h30v16h-30z" className="fill-red" />
      <path d="M-3-8h6v26h-6z" className="fill-yellow" />
    </>
  ),
  certified: (
    <>
      <path d="m-9 4-5 17 8-3 4 5 2-9 2 9 4-5 8 3-5-17z" className="fill-red" />
      <circle cy="-6" r="15" className="fill-yellow" />
      <path d="m-7-6 5 5 9-10" className="stroke-board" />
    </>
  ),
  highScore: (
    <>
      <path d="M-18 7h10v10h-10zM-5 0H5v17H-5z" className="fill-red" />
      <path d="M8-7h10v24H8z" className="fill-yellow" />
      <path d="M-17-4 6-18m-8-2 8 2-2 7" strokeWidth="3" className="stroke-white" />
    </>
  ),
  connect4Master: (
    <>
      <path d="M-16 16 16-16" strokeWidth="17" className="stroke-white" />
      {[-15, -5, 5, 15].map((step) => (
        <circle key={step} cx={step} cy={-step} r="6" className="fill-red-deep" />
      ))}
      <circle cx="-12" cy="-12" r="6" className="fill-yellow" />
      <circle cx="12" cy="12" r="6" className="fill-yellow" />
    </>
  ),
  xoChampion: (
    <>
      <path d="m-12-5-3-14 9 6 6-10 6 10 9-6-3 14z" className="fill-white" />
      <path d="m-18 3 13 13m0-13-13 13" strokeWidth="4.5" className="stroke-red" />
      <circle cx="11" cy="9.5" r="7" strokeWidth="4.5" className="stroke-yellow" />
    </>
  ),
  nimStrategist: (
    <>
      <path d="M0-20v8" strokeWidth="6" className="stroke-red" />
      <path
        d="M-10-4v8M0-4v8m10-8v8M-15 12v5m10-5v8m10-8v8m10-8v5"
        strokeWidth="5"
        className="stroke-yellow"
      />
    </>
  ),
  memoryPro: (
    <>
      <rect x="-20" y="-15" width="21" height="29" rx="4" transform="rotate(-10)" className="fill-red" />
      <rect x="-1" y="-15" width="21" height="29" rx="4" transform="rotate(10)" className="fill-white" />
      <polygon points={starPoints(7)} transform="translate(9.5 1)" className="fill-red-deep" />
    </>
  ),
  wordWizard: (
    <>
      <path
        d="M0-10c-6-4-13-5-19-3v26c6-2 13-1 19 3 6-4 13-5 19-3v-26c-6-2-13-1-19 3z"
        className="fill-white"
      />
      <path d="M0-9v24M-14-4l9 2m-9 5 9 2" strokeWidth="2" className="stroke-board" />
      <polygon points={starPoints(7, 0.55)} transform="translate(10 0)" className="fill-red-deep" />
    </>
  ),
  chessGrandmaster: (
    <>
      <path d="M-13-20h6v5h4v-5h6v5h4v-5h6v11l-5 4 2 17h-20l2-17-5-4z" className="fill-white" />
      <path d="M-13 16h26" strokeWidth="6" className="stroke-yellow" />
    </>
  ),
  ludoChampion: (
    <g transform="rotate(12)">
      <rect x="-17" y="-17" width="34" height="34" rx="7" className="fill-white" />
      <path d="M-7-9h0M7-9h0M-7 0h0M7 0h0M-7 9h0M7 9h0" strokeWidth="7" className="stroke-red-deep" />
    </g>
  ),
  dominoMaster: (
    <g transform="rotate(-30)">
      <rect x="-23" y="-12" width="46" height="24" rx="5" className="fill-white" />
      <path d="M0-8V8" strokeWidth="2" className="stroke-yellow-deep" />
      <path d="M-17 6h0m5.5-6h0M-6-6h0M7-5h0m9 0h0M7 5h0m9 0h0" strokeWidth="5" className="stroke-board" />
    </g>
  ),
  tawlaMaster: (
    <>
      <path d="M-21-17h14L-14 14zM7-17h14L14 14z" className="fill-yellow" />
      <path d="M-7-17H7L0 14z" className="fill-red" />
      <path d="M-8 14h0M8 14h0" strokeWidth="15" className="stroke-white" />
      <path d="M-8 14h0M8 14h0" strokeWidth="6" className="stroke-yellow-deep" />
    </>
  ),
  unknown: <polygon points={starPoints(16)} className="fill-white" />,
};

const FRAME = starPoints(46, 0.8);

export function BadgeArt({ type, className }: { type: string; className?: string }): ReactNode {
  return (
    <svg
      viewBox="-50 -50 100 100"
      aria-hidden
      fill="none"
      strokeWidth="3.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <polygon points={FRAME} strokeWidth="6" className="fill-yellow stroke-yellow" />
      <circle r="33" strokeWidth="2.5" className="fill-board stroke-yellow-deep" />
      {EMBLEMS[isBadgeType(type) ? type : 'unknown']}
    </svg>
  );
}
