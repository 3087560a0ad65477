// This is Glicko-2, as Mark Glickman defines it.
export interface Glicko {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface Played {
  opponent: Pick<Glicko, 'rating' | 'deviation'>;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  score: number;
}

export const UNRATED: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };

export const SCALE = 400 / Math.LN10;
const TAU = 0.5;

/**
 * Solves Glickman's equation for the new volatility by bisection. `f` changes sign within the starting span,
 * so the root lies there.
 */
function nextVolatility(volatility: number, phi: number, variance: number, delta: number): number {
  const start = Math.log(volatility ** 2);
  const f = (x: number): number => {
    const spread = phi ** 2 + variance + Math.exp(x);
    return (Math.exp(x) * (delta ** 2 - spread)) / (2 * spread ** 2) - (x - start) / TAU ** 2;
  };
  let [low, high] = [start - 10, start + 10];
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    if (f(middle) > 0) low = middle;
    else high = middle;
  }
  return Math.exp(low / 2);
}

/** Returns the rating after one rating period in which these games were played. */
export function rate(player: Glicko, games: readonly Played[]): Glicko {
  const phi = player.deviation / SCALE;
  let [information, surprise] = [0, 0];
  for (const { opponent, score } of games) {
    const weight = 1 / Math.sqrt(1 + 3 * (opponent.deviation / SCALE / Math.PI) ** 2);
    const expected = 1 / (1 + Math.exp((weight * (opponent.rating - player.rating)) / SCALE));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const volatility = nextVolatility(player.volatility, phi, 1 / information, surprise / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return { rating: player.rating + SCALE * nextPhi ** 2 * surprise, deviation: SCALE * nextPhi, volatility };
}

/** A rating grows less certain over periods with no games. */
export const afterIdle = (player: Glicko, periods: number): Glicko => ({
  ...player,
  deviation: Math.min(
    UNRATED.deviation,
    Math.sqrt(player.deviation ** 2 + periods * (player.volatility * SCALE) ** 2),
  ),
});
