// This file finds puzzles that win material or mate, among the errors that the ladder's opponents make in level games.
import type { Random } from '../game';
import { pick } from '../random';
import type { Analysis, Engine, Limits } from './engine';
import { ownerOf, readFen, toOf, writeFen } from './fen';
import { boardsOf, worthOn } from './material';
import { chess, positionAt } from './rules';
import type { ChessPosition } from './rules';
import { EMPTY, squaresOf } from './squares';
import { bookMove, moveOf } from './strengths';

interface Solution {
  /** This is the engine's line, which goes on a little past the gain. */
  whole: string[];
  /** The player must find their moves among this many of its half-moves. */
  asked: number;
  /** The gain is on the board after this many. */
  shown: number;
}

export interface Refuted extends Solution {
  /** The game was level here, and then `error` was played. */
  before: ChessPosition;
  error: string;
}

/** These scores are in hundredths of a pawn. */
const LEVEL = 150;
const WINNING = 220;
/** A gain is plain once it is this many pawns, and leaves the player ahead. */
const PLAIN_GAIN = 2;
const MOST_MOVES = 4;

interface Check {
  nodes: number;
  /** The second best move may score this much. It is far below a win, since a deeper search may think more of the move. */
  second: number;
}

/** A position must pass each of these checks in turn, so that most are passed over cheaply. */
const CHECKS: Check[] = [
  { nodes: 600, second: 140 },
  { nodes: 4000, second: 100 },
  { nodes: 80_000, second: 75 },
];
const LEVEL_NODES = 6000;
const GLANCE: Limits = { depth: 2, nodes: 1000 };
const CAREFUL: Limits = { depth: 4, nodes: 1000 };
/** Errors are sought only from a side that is no further behind than this. Otherwise the second best move is too good. */
const FURTHEST_BEHIND = 20;
const TRIES = 24;
/** The opponents who are asked for their moves. */
const ERRING = ['chick', 'chick', 'cat'] as const;

const FIRST_PLY = 12;
const LAST_PLY = 110;
const FEWEST_PIECES = 10;
/** After a puzzle this many half-moves are passed over, or the next would be much the same. */
const PLIES_APART = 4;
/** Most errors leave a piece to be taken at once. This share of them is kept, so that they do not crowd out the rest. */
const SHARE_OF_CAPTURES = 0.012;
/** So is this share of the mates in one. */
const SHARE_OF_MATES = 0.05;

/** Returns how many pawns' worth of material the side to move is ahead by, after these moves. */
export function leadAfter(position: ChessPosition, moves: readonly string[]): number {
  const board = boardsOf(readFen(position.fen), moves).at(-1)!;
  const seat = chess.turn(position);
  return board.squares.reduce(
    (lead, piece, square) => lead + worthOn(board, square) * (ownerOf(piece) === seat ? 1 : -1),
    0,
  );
}

export const matingMoves = (position: ChessPosition): string[] =>
  chess
    .legalMoves(position)
    .filter((move) => chess.outcome(chess.play(position, move))?.detail === 'checkmate');

/** Tells whether the line's first move wins material that the opponent does not get back. */
const isPlainGain = (position: ChessPosition, { line, mateIn }: Analysis, leadToReach: number): boolean =>
  mateIn === undefined &&
  line.length > 1 &&
  leadAfter(position, line.slice(0, 1)) > leadAfter(position, []) &&
  [2, 4].every((plies) => leadAfter(position, line.slice(0, plies)) >= leadToReach);

/** Searches as far as the nodes allow. It returns the last finished depth, since an unfinished one may have no line. */
function search(engine: Engine, position: ChessPosition, nodes: number): Analysis {
  let finished: Analysis | undefined;
  const last = engine.analyse(position, { nodes, onDepth: (analysis) => ((finished = analysis), false) });
  return finished?.line[0] === last.line[0] ? finished! : last;
}

/** Tells whether no other move comes near the best. Every mate at once counts as the best. */
function isAlone(engine: Engine, position: ChessPosition, best: Analysis, { nodes, second }: Check): boolean {
  const without = best.mateIn === 1 ? matingMoves(position) : best.line.slice(0, 1);
  return (
    without.length === chess.legalMoves(position).length ||
    engine.analyse(position, { nodes, without }).score <= second
  );
}

/**
 * Follows the only winning moves and the best replies, until a mate or a plain gain. If there are several ways to
 * collect that gain, the player is not asked for one, and the line ends a move sooner.
 */
export function solutionOf(engine: Engine, start: ChessPosition, check: Check): Solution | undefined {
  const line: string[] = [];
  const leadToReach = Math.max(1, leadAfter(start, []) + PLAIN_GAIN);
  let position = start;
  while (line.length < 2 * MOST_MOVES && !chess.outcome(position)) {
    const best = search(engine, position, check.nodes);
    if (best.score < WINNING) return undefined;
    const [move, reply] = best.line as [string, string?];
    const isGain = isPlainGain(position, best, leadToReach);
    const whole = [...line, ...best.line.slice(0, 5)];
    if (!isAlone(engine, position, best, check))
      return isGain && line.length > 0
        ? { whole, asked: line.length - 1, shown: line.length + 1 }
        : undefined;
    if (isGain || best.mateIn === 1) return { whole, asked: line.length + 1, shown: line.length + 1 };
    if (!reply) return undefined;
    line.push(move, reply);
    position = chess.play(chess.play(position, move), reply);
  }
  return undefined;
}

function tacticAfter(
  engine: Engine,
  before: ChessPosition,
  error: string,
  random: Random,
): Refuted | undefined {
  const start = chess.play(before, error);
  if (chess.outcome(start)) return undefined;
  const { score, mateIn, line } = engine.analyse(start, { depth: 1 });
  if (
    score >= LEVEL / 2 &&
    !mateIn &&
    leadAfter(start, line.slice(0, 1)) >= leadAfter(start, []) + PLAIN_GAIN
  ) {
    const isRecapture = toOf(line[0]!) === toOf(error) && squaresOf(before.fen)[toOf(error)] !== EMPTY;
    if (isRecapture || random() > SHARE_OF_CAPTURES) return undefined;
  }
  const glance = engine.analyse(start, GLANCE);
  if (glance.score < WINNING || (glance.mateIn === 1 && random() > SHARE_OF_MATES)) return undefined;
  let solution: Solution | undefined;
  for (const check of CHECKS) {
    solution = solutionOf(engine, start, check);
    if (!solution) return undefined;
  }
  const isLevel = Math.abs(engine.analyse(before, { nodes: LEVEL_NODES }).score) <= LEVEL;
  return isLevel && solution ? { before, error, ...solution } : undefined;
}

/**
 * The fennec plays itself, and a move that would decide the game is replaced by a careful one. At each turn weaker
 * opponents are asked what they would play, and their errors are kept if they have one refutation.
 */
export function tacticsOfGame(engine: Engine, random: Random): Refuted[] {
  const budget = { random, outOfTime: () => false };
  const tactics: Refuted[] = [];
  let position = chess.start(random);
  engine.forget();
  for (let ply = 0, nextPly = FIRST_PLY; ply < LAST_PLY && !chess.outcome(position); ply++) {
    const handicap = { evaluationNoise: 30, seed: Math.floor(random() * 2 ** 31) };
    const { line, score } = engine.analyse(position, { ...CAREFUL, handicap });
    const pieces = squaresOf(position.fen).filter((piece) => piece !== EMPTY).length;
    if (Math.abs(score) > 2 * LEVEL || pieces < FEWEST_PIECES) break;
    if (ply >= nextPly && score >= -FURTHEST_BEHIND && score <= LEVEL) {
      // The puzzle has no history, so that no draw by rule can cut the solution short.
      const before = positionAt(writeFen({ ...readFen(position.fen), quiet: 0 }));
      const tries = Array.from({ length: TRIES }, () =>
        moveOf(engine, position, pick(ERRING, random), budget),
      );
      for (const error of new Set(tries)) {
        const tactic = tacticAfter(engine, before, error, random);
        if (!tactic || tactics.some((each) => each.whole[0] === tactic.whole[0])) continue;
        tactics.push(tactic);
        nextPly = ply + PLIES_APART;
        break;
      }
    }
    const move = bookMove(position, 'turtle', random) ?? moveOf(engine, position, 'fennec', budget);
    const after = chess.play(position, move);
    const staysLevel = !chess.outcome(after) && Math.abs(engine.analyse(after, GLANCE).score) <= LEVEL;
    position = staysLevel ? after : chess.play(position, line[0]!);
  }
  return tactics;
}
