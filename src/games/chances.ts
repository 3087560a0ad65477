import type { Evaluation } from './bot';

/**
 * The result runs from -1 for a sure loss to 1 for a sure win. A pawn matters a great deal in a level game,
 * and little in a won one.
 */
export const chancesOf = ({ lead }: Evaluation): number => Math.tanh(lead / 540);

/** Returns the same evaluation from the other side's point of view. */
export const reversed = ({ lead, winIn }: Evaluation): Evaluation => ({
  lead: 0 - lead,
  winIn: winIn && -winIn,
});
