import { verdictOf } from '../bot';
import type { SearchBudget, Option, ReadFile } from '../bot';
import { countPieces } from '../grid';
import { winnerOf } from '../places';
import { Book, OPENINGS_FILE, SHORTCUTS_FILE } from './book';
import { keyOf } from './keys';
import { connect4 } from './rules';
import type { Connect4Board } from './rules';
import { BEST_SCORE, Solver } from './solver';
import type { Sign } from './solver';

/** The clock is checked between searches of this many nodes, which take a few milliseconds each. */
const NODES_PER_SLICE = 100_000;

/** The oracle combines the solver with its books. It must not be asked about a finished board. */
export class Oracle {
  readonly solver: Solver;
  private readonly openings: Book;

  constructor(read: ReadFile) {
    this.solver = new Solver(read('assembly.wasm'));
    this.openings = new Book(read(OPENINGS_FILE));
    new Book(read(SHORTCUTS_FILE)).forEach((key, [worst, best]) =>
      this.solver.learn(key, worst < 0 ? -BEST_SCORE : worst, best > 0 ? BEST_SCORE : best),
    );
  }

  sign(board: Connect4Board): Sign {
    const key = keyOf(board);
    return this.openings.get(key)?.[0] ?? this.solver.sign(key);
  }

  scoresAtLeast(board: Connect4Board, target: number): boolean {
    const key = keyOf(board);
    const sign = this.openings.get(key)?.[0];
    if (sign === undefined) return this.solver.scoresAtLeast(key, target);
    // The book has no distances, so it cannot tell a quick win from a slow one, or a slow loss from a quick one.
    const needsDistance = sign * target > 0 && target !== 1;
    return needsDistance ? this.solver.scoresAtLeast(key, target) : sign >= target;
  }

  /**
   * Tells whether the move scores at least `target` for whoever makes it. A move that wins at once counts as
   * any score.
   */
  moveReaches(board: Connect4Board, col: number, target: number): boolean {
    const next = connect4.play(board, col);
    const outcome = connect4.outcome(next);
    if (outcome) return winnerOf(outcome) !== null || target <= 0;
    return !this.scoresAtLeast(next, 1 - target);
  }

  /**
   * Returns undefined if time ran out. What was proved stays in the solver's tables, so asking again carries
   * on from there.
   */
  inTime<T>(outOfTime: SearchBudget['outOfTime'], work: () => T): T | undefined {
    for (let nodes = NODES_PER_SLICE; ; nodes *= 1.25) {
      const result = this.solver.within(nodes, work);
      if (result !== undefined || outOfTime()) return result;
    }
  }

  solveMoves(
    board: Connect4Board,
    horizon: number,
    { outOfTime }: SearchBudget,
  ): Option<number>[] | undefined {
    return this.inTime(outOfTime, () =>
      connect4.legalMoves(board).map((col) => this.optionOf(board, col, horizon)),
    );
  }

  private optionOf(board: Connect4Board, move: number, horizon: number): Option<number> {
    const next = connect4.play(board, move);
    const outcome = connect4.outcome(next);
    if (outcome)
      return winnerOf(outcome) === null ? { move, result: 'draw', in: null } : { move, result: 'win', in: 1 };
    const sign = 0 - this.sign(next);
    const result = verdictOf(sign);
    const winnersDiscs = Math.floor((countPieces(board) + Number(sign < 0)) / 2);
    for (let moves = 1; sign !== 0 && moves <= horizon; moves++) {
      const score = BEST_SCORE + 1 - winnersDiscs - moves;
      if (sign > 0 ? this.moveReaches(board, move, score) : this.scoresAtLeast(next, score))
        return { move, result, in: moves };
    }
    return { move, result, in: null };
  }
}
