import type { ReadFile } from '../bot';
import { boardBefore } from './draws';
import { fromOf, nameOf, ownerOf, readFen, toOf } from './fen';
import type { ChessPosition } from './rules';
import { EMPTY } from './squares';

/**
 * These are the functions that `assembly/index.ts` exports. It also exports the address of each table of
 * weights.
 */
interface Assembly {
  memory: WebAssembly.Memory;
  NETWORK: { value: number };
  clearBoard(): void;
  put(piece: number, square: number): void;
  begin(side: number, castling: number, enPassant: number, quiet: number): void;
  make(move: number): number;
  setHandicap(overlookOwn: number, overlookReplies: number, evaluationNoise: number, seed: number): void;
  beginEffort(nodeLimit: number): void;
  beginSearch(nodeLimit: number): void;
  allowAllMoves(): void;
  leaveOut(move: number): void;
  deepen(depth: number, expected: number): number;
  firstLook(): number;
  lineMove(index: number): number;
  matesWithin(moves: number, ply: number): number;
  isMatedWithin(moves: number, ply: number): number;
  perft(depth: number): number;
  forget(): void;
  evaluate(isRefined: boolean): number;
  explain(): number;
  isStopped: { value: number };
  nodes: { value: number };
  middlegameShare: { value: number };
  endgameShare: { value: number };
}

/** The key is the address of a weight. */
type Counts = Map<number, number>;

const KINDS = ' pnbrqk';
const MATE = 30_000;
const DEEPEST = 60;
/** A game is drawn after this many half-moves without a capture or a pawn move. */
const DRAWN_AFTER = 100;
/** If a game has gone on past that draw, the count starts again from this many half-moves ago. */
const RECOUNTED = 16;

/** These flaws make an opponent weaker. `assembly/handicap.ts` says what they do. */
export interface Handicap {
  overlookOwn?: number;
  overlookReplies?: number;
  evaluationNoise?: number;
  seed?: number;
}

export interface Limits {
  depth?: number;
  nodes?: number;
  /** The search does not try these first moves. They must not be all the legal ones. */
  without?: readonly string[];
  handicap?: Handicap;
  outOfTime?: () => boolean;
  /** This is called after each finished depth. It returns true to stop the search. */
  onDepth?: (analysis: Analysis) => boolean;
}

export interface Analysis {
  /** The line starts with the best move and goes on with the expected replies. */
  line: string[];
  /** The score is in hundredths of a pawn, for the side to move. */
  score: number;
  /** This counts the moves until the side to move mates. It is negative if that side gets mated. */
  mateIn?: number;
  depth: number;
  nodes: number;
}

const encode = (move: string): number =>
  fromOf(move) | (toOf(move) << 6) | (KINDS.indexOf(move[4] ?? ' ') << 12);
const decode = (move: number): string =>
  nameOf(move & 63) + nameOf((move >> 6) & 63) + KINDS[move >> 12]!.trim();

function mateIn(score: number): number | undefined {
  const plies = MATE - Math.abs(score);
  return plies < 1000 ? Math.sign(score) * Math.ceil(plies / 2) : undefined;
}

/** This class wraps the WebAssembly engine. Every position given to it must have a legal move. */
export class Engine {
  private readonly assembly: Assembly;
  private outOfTime: Limits['outOfTime'];
  private counts: Counts[] = [];

  constructor(read: ReadFile) {
    const host = {
      mustStop: () => this.outOfTime?.() ?? false,
      counted: (weight: number, times: number, sum: number) => {
        const counts = this.counts[sum]!;
        counts.set(weight, (counts.get(weight) ?? 0) + times);
      },
    };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(read('assembly.wasm')), { host });
    this.assembly = instance.exports as unknown as Assembly;
    new Uint8Array(this.assembly.memory.buffer).set(read('network.bin'), this.assembly.NETWORK.value);
  }

  /**
   * The search never exceeds a limit. If it cannot finish depth 1, the move comes from a single look at each
   * move.
   */
  analyse(position: ChessPosition, limits: Limits): Analysis {
    const { depth: deepest = DEEPEST, nodes = Infinity, without = [], handicap = {}, onDepth } = limits;
    const assembly = this.load(position);
    this.outOfTime = limits.outOfTime;
    const { overlookOwn = 0, overlookReplies = 0, evaluationNoise = 0, seed = 0 } = handicap;
    assembly.setHandicap(overlookOwn, overlookReplies, evaluationNoise, seed);
    assembly.allowAllMoves();
    for (const move of without) assembly.leaveOut(encode(move));
    assembly.beginSearch(Math.min(nodes, 2e9));
    let analysis: Analysis = { line: [], score: 0, depth: 0, nodes: 0 };
    for (let depth = 1; depth <= Math.min(deepest, DEEPEST); depth++) {
      let score = assembly.deepen(depth, analysis.score);
      const isStopped = assembly.isStopped.value !== 0;
      if (isStopped && depth === 1) score = assembly.firstLook();
      analysis = { ...analysis, line: this.line(), nodes: assembly.nodes.value };
      if (isStopped && depth > 1) break;
      analysis = { ...analysis, score, mateIn: mateIn(score), depth };
      const isSettled = depth > 2 * Math.abs(analysis.mateIn ?? Infinity) + 8;
      if (onDepth?.(analysis) || isSettled || isStopped) break;
    }
    return analysis;
  }

  /**
   * Returns the result of `work`, or undefined if its proofs of mate would visit more than `nodes` positions.
   */
  proving<T>(nodes: number, work: () => T): T | undefined {
    this.outOfTime = undefined;
    this.assembly.beginEffort(nodes);
    const result = work();
    return this.assembly.isStopped.value ? undefined : result;
  }

  /** This method and `isMatedWithin` try every move. Call them only inside `proving`. */
  matesWithin(position: ChessPosition, moves: number): boolean {
    return moves > 0 && this.load(position).matesWithin(moves, 0) !== 0;
  }

  /** Tells whether the side to move is mated now, or within `moves` enemy moves. */
  isMatedWithin(position: ChessPosition, moves: number): boolean {
    return this.load(position).isMatedWithin(moves, 0) !== 0;
  }

  /** Counts the ways to play `depth` half-moves. */
  perft(position: ChessPosition, depth: number): number {
    return this.load(position).perft(depth);
  }

  forget(): void {
    this.assembly.forget();
  }

  /** Evaluates a position for the side to move, with no search: by the weights alone, and with the network. */
  evaluate(position: ChessPosition): { plain: number; refined: number } {
    const assembly = this.load(position);
    return { plain: assembly.evaluate(false), refined: assembly.evaluate(true) };
  }

  /**
   * Tells the tuner how often each weight counts for White and toward each side's king attack. `shares` are
   * the middlegame's and the endgame's parts of the score, out of 384.
   */
  explain(position: ChessPosition): { score: number; counts: Counts[]; shares: [number, number] } {
    this.counts = [0, 1, 2].map((): Counts => new Map());
    const { middlegameShare, endgameShare } = this.assembly;
    const score = this.load(position).explain();
    return { score, counts: this.counts, shares: [middlegameShare.value, endgameShare.value] };
  }

  addressOf(table: string): number {
    return (this.assembly as unknown as Record<string, { value: number }>)[table]!.value;
  }

  private line(): string[] {
    const line: string[] = [];
    for (;;) {
      const move = this.assembly.lineMove(line.length);
      if (move === 0) return line;
      line.push(decode(move));
    }
  }

  /** Loading replays the position's reversible moves, so that the engine can recognise a repetition. */
  private load({ fen, reversible }: ChessPosition): Assembly {
    const { assembly } = this;
    const board = readFen(fen);
    const isPastDraw = board.quiet >= DRAWN_AFTER;
    const recent = isPastDraw ? reversible.slice(-RECOUNTED) : reversible;
    const { squares, turn, castling, enPassant, quiet } = boardBefore(board, recent);
    assembly.clearBoard();
    for (const [square, piece] of squares.entries())
      if (piece !== EMPTY) assembly.put(KINDS.indexOf(piece.toLowerCase()) + 8 * ownerOf(piece)!, square);
    const rights = [...castling].reduce((bits, right) => bits | (1 << 'KQkq'.indexOf(right)), 0);
    assembly.begin(turn, rights, enPassant ?? 0, isPastDraw ? 0 : quiet);
    for (const move of recent) assembly.make(encode(move));
    return assembly;
  }
}
