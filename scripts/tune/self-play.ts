// The engine plays quick games against itself, to collect positions for tuning.
import type { Engine } from '../../src/games/chess/engine';
import { readFen } from '../../src/games/chess/fen';
import { factsOf } from '../../src/games/chess/notation';
import { isInCheck } from '../../src/games/chess/movement';
import { chess } from '../../src/games/chess/rules';
import { pick } from '../../src/games/random';
import type { Random } from '../../src/games/game';

export interface Plan {
  /** A search stops after the depth that passes this many nodes. Many quick games teach more than a few deep ones. */
  nodes: number;
  /** An opening that leaves one side this far ahead teaches little, and is dropped. */
  lopsided: number;
  /** A game counts as won once one side leads by this much. */
  decisive: number;
  /**
   * This share of a position's label comes from the next position's. The result alone is too noisy, and a
   * search alone is too like the evaluation.
   */
  nextLabelShare: number;
}

/** At this lead the odds of winning are e to 1. */
export const SCALE = 170;

export const chance = (lead: number): number => 1 / (1 + Math.exp(-lead / SCALE));

/** The label is White's chance of winning, from 0 to 1. */
export type Sample = [fen: string, label: number];

/** Each label blends the searches that followed, the nearest most, and at last the result. */
function labelled(
  scores: readonly [fen: string, lead: number][],
  result: number,
  nextLabelShare: number,
): Sample[] {
  let label = result;
  const samples: Sample[] = [];
  for (const [fen, lead] of scores.toReversed()) {
    label = nextLabelShare * label + (1 - nextLabelShare) * chance(lead);
    samples.push([fen, label]);
  }
  return samples;
}

/** Returns only the game's quiet positions, since the engine never evaluates any other kind. */
export function playGame(engine: Engine, plan: Plan, random: Random): Sample[] {
  const randomPlies = pick([8, 9], random);
  const quietPositions: [string, number][] = [];
  let position = chess.start(random);
  let result = 0.5;
  let evenPlies = 0;
  for (let ply = 0; !chess.outcome(position) && evenPlies < 12; ply++) {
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
    evenPlies = ply > 70 && Math.abs(lead) < 12 ? evenPlies + 1 : 0;
    const { taken, promotion } = factsOf(board, line[0]!);
    if (!taken && !promotion && !isInCheck(board) && board.quiet < 20)
      quietPositions.push([position.fen, lead]);
    position = chess.play(position, line[0]!);
  }
  return labelled(quietPositions, result, plan.nextLabelShare);
}
