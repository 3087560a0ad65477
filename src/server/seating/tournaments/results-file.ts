import type { TFunction } from 'i18next';
import { formatOf, standingsOf } from './formats';
import type { NameOverrides } from './name-overrides';
import { isBye, outcomeFor } from './tournament';
import type { Tournament } from './tournament';

/** Without this mark, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet runs a cell that begins like a formula, even in quotes. An apostrophe keeps it text. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const isFormula = /^[\s\p{Default_Ignorable_Code_Point}]*[=+\-@]/u.test(value.normalize('NFKC'));
  return `"${isFormula ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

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
  return BYTE_ORDER_MARK + [heading, ...lines].map((line) => `${line.map(cell).join(',')}\r\n`).join('');
}
