// People lose games of lines by failing to notice one, and some lines are easier to miss than others.
import type { Random } from './game';
import type { Line } from './grid';

/** These are the chances of overlooking a level line of one's own, and one of the other side's. */
export interface BlindSpots {
  own: number;
  theirs: number;
}

/** A line counts as this many chances to be overlooked. */
const DIFFICULTY = { upright: 0.7, level: 1, diagonal: 2 };

function directionOf(line: Line): keyof typeof DIFFICULTY {
  const [[row, col], [nextRow, nextCol]] = [line[0]!, line[1]!];
  return col === nextCol ? 'upright' : row === nextRow ? 'level' : 'diagonal';
}

/** Draws whether a player notices this line during one move. */
export const notices = (line: Line, overlookChance: number, random: Random): boolean =>
  random() < (1 - overlookChance) ** DIFFICULTY[directionOf(line)];
