// The worker cannot be interrupted, so a search goes in short slices. The engine's table carries the work over.
import type { Estimate, SearchLimits } from '../../../games/bot';
import { SECOND } from '../../../protocol/constants';

export const LINES = 3;
const FIRST_DEPTH = 6;
/** By itself the engine stops at whichever of these comes first, to spare the battery. */
const USUAL = { depth: 20, ms: 6 * SECOND };
const ON_REQUEST = { depth: 50, ms: 30 * SECOND };
const SHORTEST_SLICE = 100;
const LONGEST_SLICE = 400;

export interface Lines {
  /** The best comes first. */
  lines: Estimate[];
  depth: number;
  isWorking: boolean;
}

interface Deepening {
  /** Resolves to undefined if the slice was too short. */
  search: (limits: SearchLimits, sliceMs: number) => Promise<Estimate | undefined>;
  legalMoves: number;
  /** This is awaited before each slice, and the time that it takes is not counted. */
  whenWanted: () => Promise<void>;
  show: (lines: Lines) => void;
  /** If this is given, the search goes on from it, for longer than usual. */
  earlier?: Lines;
  now?: () => number;
}

export const mayGoDeeper = ({ depth }: Lines): boolean => depth < ON_REQUEST.depth;

/** Shows the best lines after each depth, so that those on show were always searched equally far. */
export async function deepen({
  search,
  legalMoves,
  whenWanted,
  show,
  earlier,
  now = () => performance.now(),
}: Deepening): Promise<void> {
  const limit = earlier ? ON_REQUEST : USUAL;
  let found = earlier && { ...earlier, isWorking: true };
  if (found) show(found);
  let [spent, slice] = [0, SHORTEST_SLICE];
  let lines: Estimate[] = [];
  while (!found || (spent < limit.ms && found.depth < limit.depth)) {
    await whenWanted();
    const depth = found ? found.depth + 1 : FIRST_DEPTH;
    const startedAt = now();
    const line = await search({ depth, without: lines.map((each) => each.line[0]) }, slice);
    spent += now() - startedAt;
    if (line) lines.push(line);
    else slice = Math.min(LONGEST_SLICE, 2 * slice);
    if (lines.length < Math.min(LINES, legalMoves)) continue;
    found = { lines: lines.toSorted((a, b) => b.lead - a.lead), depth, isWorking: true };
    show(found);
    lines = [];
  }
  show({ ...found, isWorking: false });
}
