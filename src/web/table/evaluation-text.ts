import type { Evaluation } from '../../games/bot';

/** Writes an evaluation for the first seat as players do: `+1.3`, or `#−2` for a forced win by the second seat. */
export function evaluationText({ lead, winIn }: Evaluation): string {
  if (winIn) return `#${winIn < 0 ? '−' : ''}${Math.abs(winIn)}`;
  return `${lead <= -5 ? '−' : lead >= 5 ? '+' : ''}${Math.abs(lead / 100).toFixed(1)}`;
}
