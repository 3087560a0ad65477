import type { SearchBudget } from '../bot';
import { otherSeat } from '../game';
import type { Opponent, Random } from '../game';
import { pick } from '../random';
import type { Engine, Handicap, Limits } from './engine';
import { facts } from './facts';
import { ownerOf, readFen } from './fen';
import { knownMoves } from './openings';
import type { ChessPosition } from './rules';

/** This says how far one search goes, and with what flaws. */
type Look = Pick<Limits, 'depth'> & { nodes: number } & Omit<Handicap, 'seed'>;

interface Strength {
  careful: Look;
  /** It plays this share of its moves in haste. */
  haste: number;
  /** It plays this share in haste once it is rattled. */
  rattledHaste: number;
}

/** A hasty move is the best of the few that come to mind, with hardly a thought for the reply. */
const HASTY: Look = { depth: 1, nodes: 2000, overlookOwn: 68, overlookReplies: 100, evaluationNoise: 60 };
const STRENGTHS: Record<Opponent, Strength> = {
  chick: { careful: HASTY, haste: 0, rattledHaste: 0 },
  cat: { careful: { depth: 2, nodes: 2000, evaluationNoise: 40 }, haste: 0.735, rattledHaste: 1 },
  fennec: { careful: { depth: 3, nodes: 2000, evaluationNoise: 30 }, haste: 0.46, rattledHaste: 1 },
  turtle: { careful: { depth: 5, nodes: 3000, evaluationNoise: 25 }, haste: 0.225, rattledHaste: 0.85 },
  camel: { careful: { nodes: 15_000, evaluationNoise: 15 }, haste: 0.095, rattledHaste: 0.7 },
  oryx: { careful: { nodes: 40_000, evaluationNoise: 10 }, haste: 0.034, rattledHaste: 0.5 },
  falcon: { careful: { nodes: 90_000, evaluationNoise: 4 }, haste: 0, rattledHaste: 0 },
  owl: { careful: { nodes: 1_000_000 }, haste: 0, rattledHaste: 0 },
};
/** An opponent is rattled when a glance shows it to be this many hundredths of a pawn behind. */
const RATTLING_DEFICIT = 200;
const GLANCE: Limits = { depth: 1, nodes: 2000 };
/** This look lets any opponent mate a bare king, so that a lost game does not drag on. */
const FINISHING: Look = { nodes: 60_000 };
/** Outside the opening book, extra noise in the first moves makes an opponent vary its choice among the good ones. */
const OPENING = { moves: 4, evaluationNoise: 40, nodes: 30_000 };

function lookOf(engine: Engine, position: ChessPosition, opponent: Opponent, random: Random): Look {
  const { squares, turn, moveNumber } = readFen(position.fen);
  const { careful, haste, rattledHaste } = STRENGTHS[opponent];
  const isKingBare = squares.filter((piece) => ownerOf(piece) === otherSeat(turn)).length === 1;
  if (isKingBare && careful.nodes < FINISHING.nodes) return FINISHING;
  const isRattled = rattledHaste > 0 && engine.analyse(position, GLANCE).score <= -RATTLING_DEFICIT;
  if (random() < (isRattled ? rattledHaste : haste)) return HASTY;
  if (moveNumber > OPENING.moves) return careful;
  return {
    ...careful,
    evaluationNoise: Math.max(careful.evaluationNoise ?? 0, OPENING.evaluationNoise),
    nodes: Math.min(careful.nodes, OPENING.nodes),
  };
}

/** Returns a move from the opening book, if the opponent knows the book and the game is still in it. */
export function bookMove(position: ChessPosition, opponent: Opponent, random: Random): string | undefined {
  const known = facts.ladder[opponent] === 'easy' ? [] : knownMoves(position);
  return known.length > 0 ? pick(known, random) : undefined;
}

/** Draws how far the opponent searches in this position, and with what handicap. */
export function limitsOf(
  engine: Engine,
  position: ChessPosition,
  opponent: Opponent,
  random: Random,
): Limits {
  const { depth, nodes, ...flaws } = lookOf(engine, position, opponent, random);
  return { depth, nodes, handicap: { ...flaws, seed: Math.floor(random() * 2 ** 31) } };
}

export const moveOf = (
  engine: Engine,
  position: ChessPosition,
  opponent: Opponent,
  { random, outOfTime }: SearchBudget,
): string =>
  bookMove(position, opponent, random) ??
  engine.analyse(position, { ...limitsOf(engine, position, opponent, random), outOfTime }).line[0]!;
