import type { Seat } from '../game';
import { otherSeat } from '../game';
import { COLS, LINES, ROWS, connect4 } from './rules';
import type { Connect4Board } from './rules';

export const WIN = 100_000;
const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];
/** One more disc adds this much to an unblocked line that already holds 0, 1, 2 or 3. */
const GAIN = [1, 5, 24, 0];
const WORTH = [0, 1, 6, 30];

const LINES_THROUGH: number[][] = Array.from({ length: ROWS * COLS }, (_, cell) =>
  LINES.flatMap((line, index) => (line.some(([row, col]) => row * COLS + col === cell) ? [index] : [])),
);

/**
 * This is a depth-limited alpha-beta search on a mutable copy of the board. It scores the lines that each
 * side can still make.
 */
export class Search {
  private readonly nextRow = new Int8Array(COLS).fill(ROWS - 1);
  private readonly discsInLine = [new Int8Array(LINES.length), new Int8Array(LINES.length)] as const;
  private readonly mover: Seat;
  private nodes = 0;
  private stopped = false;

  /** `noticed` tells, for each seat and each of `LINES`, whether the search sees that seat's use of the line. */
  constructor(
    board: Connect4Board,
    private readonly noticed: readonly (readonly boolean[])[],
    private readonly outOfTime: () => boolean,
  ) {
    this.mover = connect4.turn(board);
    for (const cells of board.toReversed()) {
      cells.forEach((disc, col) => {
        if (disc) this.drop(col, disc === connect4.colors[0] ? 0 : 1);
      });
    }
  }

  winsAtOnce(col: number): boolean {
    return this.wins(col, this.mover);
  }

  /** Returns each move's value for the side to move, or null if time ran out. No move may be `winsAtOnce`. */
  score(moves: readonly number[], depth: number): number[] | null {
    const values = moves.map((col) => this.after(col, this.mover, depth, 0, -Infinity, Infinity));
    return this.stopped ? null : values;
  }

  private after(col: number, seat: Seat, depth: number, lead: number, alpha: number, beta: number): number {
    const gain = this.drop(col, seat);
    const value = -this.best(otherSeat(seat), depth - 1, -(lead + gain), -beta, -alpha);
    this.lift(col, seat);
    return value;
  }

  private best(seat: Seat, depth: number, lead: number, alpha: number, beta: number): number {
    if (++this.nodes % 2048 === 0 && this.outOfTime()) this.stopped = true;
    if (this.stopped) return 0;
    const open = CENTRE_FIRST.filter((col) => this.nextRow[col]! >= 0);
    if (open.length === 0) return 0;
    if (open.some((col) => this.wins(col, seat))) return WIN + depth;
    if (depth <= 0) return lead;
    const forced = open.find((col) => this.wins(col, otherSeat(seat)));
    for (const col of forced === undefined ? open : [forced]) {
      alpha = Math.max(alpha, this.after(col, seat, depth, lead, alpha, beta));
      if (alpha >= beta) break;
    }
    return alpha;
  }

  private linesAtTop(col: number): number[] {
    return LINES_THROUGH[this.nextRow[col]! * COLS + col]!;
  }

  private wins(col: number, seat: Seat): boolean {
    const mine = this.discsInLine[seat]!;
    for (const line of this.linesAtTop(col)) if (mine[line] === 3 && this.noticed[seat]![line]) return true;
    return false;
  }

  /** Returns how much the disc improves its side's score: lines it extends, plus lines it spoils. */
  private drop(col: number, seat: Seat): number {
    const mine = this.discsInLine[seat]!;
    const theirs = this.discsInLine[otherSeat(seat)];
    let gain = 0;
    for (const line of this.linesAtTop(col)) {
      if (theirs[line] === 0 && this.noticed[seat]![line]) gain += GAIN[mine[line]!]!;
      else if (mine[line] === 0 && this.noticed[otherSeat(seat)]![line]) gain += WORTH[theirs[line]!]!;
      mine[line]!++;
    }
    this.nextRow[col]!--;
    return gain;
  }

  private lift(col: number, seat: Seat): void {
    this.nextRow[col]!++;
    for (const line of this.linesAtTop(col)) this.discsInLine[seat]![line]!--;
  }
}
