import type { FormatName } from '../../../../protocol/tournaments';
import { rankedIn, memoize } from '../tournament';
import type { Entrant, Tournament } from '../tournament';
import { arena } from './arena';
import type { Format, RankedEntrant, Score } from './format';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';
import { swiss } from './swiss';

const formats: Record<FormatName, Format> = { arena, swiss, roundRobin, knockout };

export const formatOf = ({ plan }: Pick<Tournament, 'plan'>): Format => formats[plan.format];

function byScore(a: Score, b: Score): number {
  const at = a.rankBy.findIndex((merit, index) => merit !== b.rankBy[index]);
  return at < 0 ? 0 : b.rankBy[at]! - a.rankBy[at]!;
}

type Line = Score & { entrant: Entrant };

/** A place that has been stored is final, even if a later release would break the tie another way. */
function inOrder(a: Line, b: Line): number {
  const [ofA, ofB] = [a.entrant.place, b.entrant.place];
  return ofA !== null && ofB !== null ? ofA - ofB : byScore(a, b);
}

/**
 * Before the start, players are listed in order of arrival, so that the list gives nothing of the draw away.
 */
export const standingsOf = memoize((tournament: Tournament): readonly RankedEntrant[] => {
  const format = formatOf(tournament);
  const tieOrder = tournament.status === 'waiting' ? 'joinedAt' : 'lot';
  const lines = rankedIn(tournament)
    .map((entrant) => ({ entrant, rank: 0, ...format.scoreOf(entrant, tournament) }))
    .sort((a, b) => inOrder(a, b) || a.entrant[tieOrder] - b.entrant[tieOrder]);
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    line.rank = above && inOrder(above, line) === 0 ? above.rank : at + 1;
  }
  if (tournament.status === 'finished')
    for (const line of lines) line.rank = Math.max(line.rank, format.bestPlace?.(line, tournament) ?? 1);
  return lines;
});
