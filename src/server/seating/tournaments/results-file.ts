import type { TFunction } from '../../../protocol/strings';
import { csvOf } from '../../platform/csv';
import { formatOf, standingsOf } from './formats';
import type { NameOverrides } from './name-overrides';
import { isBye, outcomeFor } from './tournament';
import type { Tournament } from './tournament';

export function resultsFile(tournament: Tournament, t: TFunction, overrides?: NameOverrides): string {
  const hasTieBreak = ['swiss', 'roundRobin'].includes(tournament.plan.format);
  const columns = [
    ...['rank', 'name', 'score'],
    ...(hasTieBreak ? ['tieBreak'] : []),
    ...['win', 'draw', 'loss'],
    ...(formatOf(tournament).rounds ? ['bye'] : []),
  ];
  const lines = standingsOf(tournament).map(({ entrant: { id, name, games }, rank, score, tieBreak = 0 }) => {
    const outcomes = games.map((game) => (isBye(game) ? 'bye' : outcomeFor(game, id)));
    const known: Record<string, string | number> = {
      rank,
      name: overrides?.get(id) ?? name,
      score,
      tieBreak,
    };
    return columns.map((column) => known[column] ?? outcomes.filter((outcome) => outcome === column).length);
  });
  const heading = columns.map((column) => t(`tournaments:columns.${column}`));
  return csvOf([heading, ...lines]);
}
