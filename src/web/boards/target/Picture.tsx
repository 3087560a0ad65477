import type { ReactNode } from 'react';
import type { TargetView } from '../../../games/target/rules';
import type { PictureProps } from '../kit';

export const colours = '[--color-board:#16307f]';

const SAMPLE = { totals: [4, 6, 2], targets: [9], roll: 5 };

/** Each seat has a column that shows its total and its target. The die is below them. */
export default function Picture({
  position: { totals, targets, roll } = SAMPLE,
  className,
}: PictureProps<Pick<TargetView, 'totals' | 'targets' | 'roll'>>): ReactNode {
  return (
    <svg viewBox="0 0 120 120" aria-hidden direction="ltr" textAnchor="middle" className={className}>
      <rect width="120" height="120" rx="10" className="fill-board" />
      {totals.map((total, seat) => (
        <text key={seat} x={20 + 40 * seat} y="30" fontSize="12" fill="white">
          {`${total}/${targets[seat] ?? '?'}`}
        </text>
      ))}
      <text x="60" y="72" fontSize="30" fill="white">
        {roll}
      </text>
    </svg>
  );
}
