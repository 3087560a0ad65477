// Quick games of the engine against itself, for the positions in them.
import type { Engine } from '../../src/games/chess/engine';
import { readFen } from '../../src/games/chess/fen';
import { factsOf } from '../../src/games/chess/notation';
import { isInCheck } from '../../src/games/chess/movement';
import { chess } from '../../src/games/chess/rules';
import { pick } from '../../src/games/random';
import type { Random } from '../../src/games/game';

export interface Plan {
  /** A search ends with the depth that takes it past this. Many games teach more than deep ones. */
  nodes: number;
  /** An opening that leaves one side this far ahead is dropped. */
  lopsided: number;
  /** A game is called once one side leads by this much. */
  decisive: number;
  /** How much of a position's label comes from the next one's. A result alone is too noisy, and a search alone too like the evaluation. */
  foresight: number;
}

/** The lead at which the odds of winning are e to 1. */
export const SCALE = 170;

export const chance = (lead: number): number => 1 / (1 + Math.exp(-lead / SCALE));

/** With White's chances in it, from 0 to 1. */
export type Sample = [fen: string, label: number];

/** Each label blends the searches that followed, the nearest most, and at last the result. */
function labelled(
  scores: readonly [fen: string, lead: number][],
  result: number,
  foresight: number,
): Sample[] {
  let label = result;
  return scores
    .toReversed()
    .map(([fen, lead]) => [fen, (label = foresight * label + (1 - foresight) * chance(lead))]);
}

/** Only its calm positions, since the evaluation is never asked about any other. */
export function playGame(engine: Engine, plan: Plan, random: Random): Sample[] {
  const randomPlies = pick([8, 9], random);
  const calm: [string, number][] = [];
  let [position, result, level] = [chess.start(random), 0.5, 0];
  for (let ply = 0; !chess.outcome(position) && level < 12; ply++) {
    if (ply < randomPlies) {
      position = chess.play(position, pick(chess.legalMoves(position), random));
      continue;
    }
    const { line, score } = engine.analyse(position, { onDepth: ({ nodes }) => nodes > plan.nodes });
    const board = readFen(position.fen);
    const lead = board.turn === 0 ? score : -score;
    if (ply === randomPlies && Math.abs(lead) > plan.lopsided) return playGame(engine, plan, random);
    if (Math.abs(lead) > plan.decisive) {
      result = Number(lead > 0);
      break;
    }
    level = ply > 70 && Math.abs(lead) < 12 ? level + 1 : 0;
    const { taken, promotion } = factsOf(board, line[0]!);
    if (!taken && !promotion && !isInCheck(board) && board.quiet < 20) calm.push([position.fen, lead]);
    position = chess.play(position, line[0]!);
  }
  return labelled(calm, result, plan.foresight);
}
