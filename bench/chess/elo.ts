/** Returns the share of the points that a player expects when this much stronger. */
export const scoreAt = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

export const eloOf = (score: number): number => -400 * Math.log10(1 / score - 1);
