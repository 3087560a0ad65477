import type { SearchBudget } from '../bot';
import { otherSeat } from '../game';
import type { Level, Random } from '../game';
import { pick } from '../random';
import type { Engine, Limits } from './engine';
import { ownerOf, readFen } from './fen';
import { knownMoves } from './openings';
import type { ChessPosition } from './rules';

interface Strength {
  depth?: number;
  nodes: number;
  overlookPercent: number;
  evaluationNoise: number;
}

const FULL: Strength = { nodes: 1_000_000, overlookPercent: 0, evaluationNoise: 0 };
const WEAKER: Partial<Record<Level, Strength>> = {
  easy: { depth: 1, nodes: 2000, overlookPercent: 70, evaluationNoise: 200 },
  medium: { depth: 2, nodes: 5000, overlookPercent: 14, evaluationNoise: 60 },
  hard: { depth: 5, nodes: 20_000, overlookPercent: 3, evaluationNoise: 25 },
};
/** This strength lets any level mate a bare king, so that a lost game does not drag on. */
const FINISHING: Strength = { nodes: 60_000, overlookPercent: 0, evaluationNoise: 0 };
/**
 * Outside the opening book, extra noise in the first moves makes a level vary its choice among the good ones.
 */
const OPENING = { moves: 4, evaluationNoise: 40, nodes: 30_000 };

function strengthIn({ fen }: ChessPosition, level: Level): Strength {
  const { squares, turn, moveNumber } = readFen(fen);
  const strength = WEAKER[level] ?? FULL;
  const isKingBare = squares.filter((piece) => ownerOf(piece) === otherSeat(turn)).length === 1;
  if (isKingBare && strength !== FULL) return FINISHING;
  if (moveNumber > OPENING.moves) return strength;
  return {
    ...strength,
    evaluationNoise: Math.max(strength.evaluationNoise, OPENING.evaluationNoise),
    nodes: Math.min(strength.nodes, OPENING.nodes),
  };
}

/** Returns a move from the opening book, if the level uses the book and the game is still in it. */
export function bookMove(position: ChessPosition, level: Level, random: Random): string | undefined {
  const known = level === 'easy' ? [] : knownMoves(position);
  return known.length > 0 ? pick(known, random) : undefined;
}

/** Returns how far the level searches in this position, and with what handicap. */
export function limitsAt(position: ChessPosition, level: Level, random: Random): Limits {
  const { depth, nodes, ...handicap } = strengthIn(position, level);
  return { depth, nodes, handicap: { ...handicap, seed: Math.floor(random() * 2 ** 31) } };
}

export const moveAtLevel = (
  engine: Engine,
  position: ChessPosition,
  level: Level,
  { random, outOfTime }: SearchBudget,
): string =>
  bookMove(position, level, random) ??
  engine.analyse(position, { ...limitsAt(position, level, random), outOfTime }).line[0]!;
