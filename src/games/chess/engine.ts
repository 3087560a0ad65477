import { boardBefore } from './draws';
import { fromOf, nameOf, ownerOf, readFen, toOf } from './fen';
import type { ChessPosition } from './rules';
import { EMPTY } from './squares';

/** What `assembly/index.ts` exports, beside the address of each table of weights. */
interface Assembly {
  clearBoard(): void;
  put(piece: number, square: number): void;
  begin(side: number, castling: number, passant: number, quiet: number): void;
  make(move: number): number;
  setSight(blindness: number, haze: number, seed: number): void;
  beginEffort(nodeLimit: number): void;
  beginSearch(nodeLimit: number): void;
  deepen(depth: number, expected: number): number;
  firstLook(): number;
  lineMove(index: number): number;
  matesWithin(moves: number, ply: number): number;
  isMatedWithin(moves: number, ply: number): number;
  perft(depth: number): number;
  forget(): void;
  explain(): number;
  isStopped: { value: number };
  nodes: { value: number };
  middlegameShare: { value: number };
  endgameShare: { value: number };
}

/** By the address of a weight. */
type Counts = Map<number, number>;

const KINDS = ' pnbrqk';
const MATE = 30_000;
const DEEPEST = 60;
/** The half-moves without a capture or a pawn's move that draw a game. */
const DRAWN_AFTER = 100;
/** In a game that has gone on past that, the count starts again from this many half-moves ago. */
const RECOUNTED = 16;

/** The flaws that make a weaker level. `assembly/sight.ts` says what they do. */
export interface Sight {
  blindness: number;
  haze: number;
  seed: number;
}

export interface Limits {
  depth?: number;
  nodes?: number;
  sight?: Sight;
  outOfTime?: () => boolean;
  /** Hears of each depth as it is finished, and may answer that this is enough. */
  onDepth?: (analysis: Analysis) => boolean;
}

export interface Analysis {
  /** The best move, then what is expected to follow. */
  line: string[];
  /** In hundredths of a pawn, for the side to move. */
  score: number;
  /** The moves until the side to move mates, or if negative until it is mated. */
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

/** The WebAssembly engine, asked about positions in which there is a move to make. */
export class Engine {
  private readonly assembly: Assembly;
  private outOfTime: Limits['outOfTime'];
  private counts: Counts[] = [];

  constructor(wasm: Uint8Array<ArrayBuffer>) {
    const host = {
      mustStop: () => this.outOfTime?.() ?? false,
      counted: (weight: number, times: number, sum: number) =>
        void this.counts[sum]!.set(weight, (this.counts[sum]!.get(weight) ?? 0) + times),
    };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(wasm), { host });
    this.assembly = instance.exports as unknown as Assembly;
  }

  /** No limit is ever passed. If that leaves the first depth unfinished, the move comes from one look at each. */
  analyse(position: ChessPosition, limits: Limits): Analysis {
    const { depth: deepest = DEEPEST, nodes = Infinity, sight, onDepth } = limits;
    const assembly = this.load(position);
    this.outOfTime = limits.outOfTime;
    assembly.setSight(sight?.blindness ?? 0, sight?.haze ?? 0, sight?.seed ?? 0);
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

  /** What `work` returns, or undefined if its proofs of mate would visit more than this many positions. */
  proving<T>(nodes: number, work: () => T): T | undefined {
    this.outOfTime = undefined;
    this.assembly.beginEffort(nodes);
    const result = work();
    return this.assembly.isStopped.value ? undefined : result;
  }

  /** Proved by trying everything, as is `isMatedWithin`. Both are for use inside `proving`. */
  matesWithin(position: ChessPosition, moves: number): boolean {
    return moves > 0 && this.load(position).matesWithin(moves, 0) !== 0;
  }

  /** Whether the side to move is mated now, or within so many of the other's moves. */
  isMatedWithin(position: ChessPosition, moves: number): boolean {
    return this.load(position).isMatedWithin(moves, 0) !== 0;
  }

  /** The number of ways to play so many half-moves. */
  perft(position: ChessPosition, depth: number): number {
    return this.load(position).perft(depth);
  }

  forget(): void {
    this.assembly.forget();
  }

  /** For tuning: how often each weight counts for White, then toward each side's attack, and the shares of its two halves, out of 384. */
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
    for (let move; (move = this.assembly.lineMove(line.length));) line.push(decode(move));
    return line;
  }

  /** From before its reversible moves, so that the engine knows what would be a repetition. */
  private load({ fen, reversible }: ChessPosition): Assembly {
    const { assembly } = this;
    const board = readFen(fen);
    const isPastDraw = board.quiet >= DRAWN_AFTER;
    const recent = isPastDraw ? reversible.slice(-RECOUNTED) : reversible;
    const { squares, turn, castling, passant, quiet } = boardBefore(board, recent);
    assembly.clearBoard();
    for (const [square, piece] of squares.entries())
      if (piece !== EMPTY) assembly.put(KINDS.indexOf(piece.toLowerCase()) + 8 * ownerOf(piece)!, square);
    const rights = [...castling].reduce((bits, right) => bits | (1 << 'KQkq'.indexOf(right)), 0);
    assembly.begin(turn, rights, passant ?? 0, isPastDraw ? 0 : quiet);
    for (const move of recent) assembly.make(encode(move));
    return assembly;
  }
}
