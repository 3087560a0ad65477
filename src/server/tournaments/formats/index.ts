import type { FormatName } from '../../../protocol/tournaments';
import { rankedIn, remembered } from '../tournament';
import type { Tournament } from '../tournament';
import { arena } from './arena';
import type { Format, Ranked, Score } from './format';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';
import { swiss } from './swiss';

const formats: Record<FormatName, Format> = { arena, swiss, roundRobin, knockout };

export const formatOf = ({ plan }: Pick<Tournament, 'plan'>): Format => formats[plan.format];

function byMerit(a: Score, b: Score): number {
  const at = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
  return at < 0 ? 0 : b.merits[at]! - a.merits[at]!;
}

/** Before the start they are in the order of their arrival, which shows nothing of the draw. */
export const standingsOf = remembered((tournament: Tournament): readonly Ranked[] => {
  const tieOrder = tournament.status === 'waiting' ? 'joinedAt' : 'lot';
  const lines = rankedIn(tournament)
    .map((entrant) => ({ entrant, rank: 0, ...formatOf(tournament).scoreOf(entrant, tournament) }))
    .sort((a, b) => byMerit(a, b) || a.entrant[tieOrder] - b.entrant[tieOrder]);
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    line.rank = above && byMerit(above, line) === 0 ? above.rank : at + 1;
  }
  return lines;
});
