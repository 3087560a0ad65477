import { verdictOf } from '../bot';
import type { Effort, Judgement, ReadFile } from '../bot';
import { Book, OPENINGS_FILE, SHORTCUTS_FILE } from './book';
import { keyOf } from './keys';
import { connect4 } from './rules';
import type { Connect4Board } from './rules';
import { BEST_SCORE, Solver } from './solver';
import type { Sign } from './solver';

/** Between searches of this size, a few milliseconds each, the time is checked. */
const SLICE = 100_000;

/** The solver and its books together, asked about boards that are not over. */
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

  /** Whether the move scores at least this for whoever makes it. A move that wins at once counts as any score. */
  moveReaches(board: Connect4Board, col: number, target: number): boolean {
    const next = connect4.play(board, col);
    const outcome = connect4.outcome(next);
    if (outcome) return outcome.winner !== null || target <= 0;
    return !this.scoresAtLeast(next, 1 - target);
  }

  /** What a search has proved stays in the solver's tables, so asking again carries on from there. */
  judge(board: Connect4Board, { outOfTime }: Effort): Judgement<number> | undefined {
    for (let nodes = SLICE; ; nodes *= 1.25) {
      const judgement = this.solver.within(nodes, () => {
        const sign = this.sign(board);
        const best = connect4
          .legalMoves(board)
          .filter((col) => sign < 0 || this.moveReaches(board, col, sign));
        return { verdict: verdictOf(sign), best };
      });
      if (judgement || outOfTime()) return judgement;
    }
  }
}
