import type { Effort } from '../bot';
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
  blindness: number;
  haze: number;
}

const FULL: Strength = { nodes: 1_000_000, blindness: 0, haze: 0 };
const WEAKER: Partial<Record<Level, Strength>> = {
  easy: { depth: 1, nodes: 2000, blindness: 70, haze: 200 },
  medium: { depth: 2, nodes: 5000, blindness: 14, haze: 60 },
  hard: { depth: 5, nodes: 20_000, blindness: 3, haze: 25 },
};
/** Enough for any level to mate a bare king, so that a lost game is not drawn out. */
const FINISHING: Strength = { nodes: 60_000, blindness: 0, haze: 0 };
/** Outside the openings that it knows, a level misjudges these first moves enough to choose among the good ones. */
const OPENING = { moves: 4, haze: 40, nodes: 30_000 };

function strengthIn({ fen }: ChessPosition, level: Level): Strength {
  const { squares, turn, moveNumber } = readFen(fen);
  const strength = WEAKER[level] ?? FULL;
  const isKingBare = squares.filter((piece) => ownerOf(piece) === otherSeat(turn)).length === 1;
  if (isKingBare && strength !== FULL) return FINISHING;
  if (moveNumber > OPENING.moves) return strength;
  return {
    ...strength,
    haze: Math.max(strength.haze, OPENING.haze),
    nodes: Math.min(strength.nodes, OPENING.nodes),
  };
}

/** A move from the openings that the level knows, if the game is still in one. */
export function bookMove(position: ChessPosition, level: Level, random: Random): string | undefined {
  const known = level === 'easy' ? [] : knownMoves(position);
  return known.length > 0 ? pick(known, random) : undefined;
}

/** How far the level searches here, and with what flaws. */
export function limitsAt(position: ChessPosition, level: Level, random: Random): Limits {
  const { depth, nodes, ...flaws } = strengthIn(position, level);
  return { depth, nodes, sight: { ...flaws, seed: Math.floor(random() * 2 ** 31) } };
}

export const moveAtLevel = (
  engine: Engine,
  position: ChessPosition,
  level: Level,
  { random, outOfTime }: Effort,
): string =>
  bookMove(position, level, random) ??
  engine.analyse(position, { ...limitsAt(position, level, random), outOfTime }).line[0]!;
