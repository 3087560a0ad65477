import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Evaluation } from '../../../games/bot';
import { chancesOf } from '../../../games/chances';
import type { Seat } from '../../../games/game';

/**
 * The bar stands in the margin beside the board, with each side's colour at its own end. The first of the
 * engine's lines gives the same figure as text.
 */
export function EvaluationBar({ evaluation, viewer }: { evaluation?: Evaluation; viewer: Seat }): ReactNode {
  // It holds still until the next position has an evaluation.
  const [share, setShare] = useState(0.5);
  const latest = evaluation ? (1 + chancesOf(evaluation)) / 2 : share;
  if (latest !== share) setShare(latest);
  return (
    <div
      aria-hidden
      dir="ltr"
      data-evaluation={share.toFixed(2)}
      className={`absolute inset-y-[5.752%] end-full me-px w-1.5 overflow-hidden rounded-full border border-field bg-night min-[22.5rem]:me-0.5 min-[22.5rem]:w-2 roomy:me-1.5 roomy:w-3.5 ${viewer === 1 ? 'rotate-180' : ''}`}
    >
      <div
        className="h-full origin-bottom bg-white transition-[scale] duration-500"
        style={{ scale: `1 ${share}` }}
      />
      <div className="absolute inset-x-0 top-1/2 h-0.5 -translate-y-1/2 bg-red" />
    </div>
  );
}
