import type { Estimate } from '../../games/bot';

/** How good an engine thinks a position is for the first seat. */
export type Evaluation = Pick<Estimate, 'lead' | 'winIn'>;

/** Writes it as players do: `+1.3`, or `#−2` for a forced win by the second seat. */
export function evaluationText({ lead, winIn }: Evaluation): string {
  if (winIn) return `#${winIn < 0 ? '−' : ''}${Math.abs(winIn)}`;
  return `${lead <= -5 ? '−' : lead >= 5 ? '+' : ''}${Math.abs(lead / 100).toFixed(1)}`;
}
