import type { Standing } from '../../games/bot';

/** As players write it: `+1.3`, or `#−2` for a forced win by the second seat. */
export function standingText({ lead, winIn }: Standing): string {
  if (winIn) return `#${winIn < 0 ? '−' : ''}${Math.abs(winIn)}`;
  return `${lead <= -5 ? '−' : lead >= 5 ? '+' : ''}${Math.abs(lead / 100).toFixed(1)}`;
}
