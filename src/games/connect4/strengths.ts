import type { Opponent } from '../game';
import type { BlindSpots } from '../sight';

export interface Strength {
  /** It looks this many plies ahead. */
  depth: number;
  /** It may play any move that scores within this much of the best. */
  slack: number;
  overlooks: BlindSpots;
  /** A careful opponent always takes a win and blocks one, so it overlooks only what is further ahead. */
  isCareful: boolean;
  /** It works out this share of its moves exactly, and looks ahead for the others. */
  exactShare: number;
}

/** The owl is not here, because it plays perfectly. */
export const STRENGTHS: Record<Exclude<Opponent, 'owl'>, Strength> = {
  chick: { depth: 1, slack: 20, overlooks: { own: 0.7, theirs: 0.9 }, isCareful: false, exactShare: 0 },
  cat: { depth: 1, slack: 20, overlooks: { own: 0.27, theirs: 0.43 }, isCareful: false, exactShare: 0 },
  fennec: { depth: 1, slack: 19, overlooks: { own: 0.17, theirs: 0.33 }, isCareful: true, exactShare: 0 },
  turtle: { depth: 2, slack: 9, overlooks: { own: 0.1, theirs: 0.2 }, isCareful: true, exactShare: 0 },
  camel: { depth: 5, slack: 4, overlooks: { own: 0.03, theirs: 0.06 }, isCareful: true, exactShare: 0 },
  oryx: { depth: 6, slack: 3, overlooks: { own: 0.02, theirs: 0.04 }, isCareful: true, exactShare: 0.44 },
  falcon: { depth: 6, slack: 3, overlooks: { own: 0.02, theirs: 0.04 }, isCareful: true, exactShare: 0.82 },
};
