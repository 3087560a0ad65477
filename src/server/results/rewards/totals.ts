// These pure functions work out what a match does to a player's running totals.
import { LEVELS } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { Tally } from '../../../protocol/badges';
import { isOnline, levelOf, resultFor, soloOpponentOf } from '../../matches';
import type { Match } from '../../matches';

function towardBadges(tally: Tally, match: Match, seat: Seat, points: number): Tally {
  const { gameType } = match;
  const level = levelOf(match);
  const result = resultFor(match, seat);
  const played = { ...tally, onlineGames: tally.onlineGames + Number(isOnline(match)) };
  if (result !== 'win') return { ...played, streak: 0, losses: tally.losses + Number(result === 'loss') };
  if (points === 0) return tally;
  const oneMore = (wins: Tally['wins']): Tally['wins'] => ({
    ...wins,
    [gameType]: (wins[gameType] ?? 0) + 1,
  });
  return {
    ...played,
    score: tally.score + points,
    streak: tally.streak + 1,
    wins: oneMore(tally.wins),
    hardWins:
      level && LEVELS.indexOf(level) >= LEVELS.indexOf('hard') ? oneMore(tally.hardWins) : tally.hardWins,
  };
}

/** A win climbs the ladder even past the day's limit of points, but not with help or from a chosen board. */
function beatenAfter({ beaten }: Tally, match: Match, seat: Seat): Tally['beaten'] {
  if (match.source !== 'computer' || match.terms.assisted || resultFor(match, seat) !== 'win') return beaten;
  const opponent = soloOpponentOf(match)!;
  const wins = beaten[match.gameType] ?? {};
  return { ...beaten, [match.gameType]: { ...wins, [opponent]: (wins[opponent] ?? 0) + 1 } };
}

/** A win that gave no points is recorded, but counts toward no badge. Walking out of a game ends a streak. */
export function tallyAfter(tally: Tally, match: Match, seat: Seat, points: number): Tally {
  const result = resultFor(match, seat);
  if (result === 'none') return match.reason === 'abandoned' ? { ...tally, streak: 0 } : tally;
  const record = tally.results[match.gameType] ?? { win: 0, draw: 0, loss: 0 };
  const results = { ...tally.results, [match.gameType]: { ...record, [result]: record[result] + 1 } };
  return { ...towardBadges(tally, match, seat, points), results, beaten: beatenAfter(tally, match, seat) };
}
