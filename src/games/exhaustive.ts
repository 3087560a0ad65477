import { verdictOf } from './bot';
import type { Option } from './bot';
import type { Game } from './game';
import { winnerOf } from './places';

/** This score exceeds the length of any game that is small enough to solve this way. */
const WIN = 1000;

/** Solves a small game by trying everything, and remembers what it found. */
export class Exhaustive<P, M> {
  private readonly scores = new Map<string, number>();

  /** Positions with the same key must be worth the same to the side to move. */
  constructor(
    private readonly game: Game<P, M>,
    private readonly keyOf: (position: P) => string,
  ) {}

  solveMoves(position: P): Option<M>[] {
    return this.game.legalMoves(position).map((move) => {
      const score = this.scoreOfMove(position, move);
      const laterPlies = WIN - Math.abs(score);
      return { move, result: verdictOf(score), in: score === 0 ? null : Math.floor(laterPlies / 2) + 1 };
    });
  }

  /** Returns the moves that win soonest, or else draw, or else lose latest. */
  perfectMoves(position: P): M[] {
    const best = this.score(position);
    return this.game.legalMoves(position).filter((move) => this.scoreOfMove(position, move) === best);
  }

  private score(position: P): number {
    const key = this.keyOf(position);
    let score = this.scores.get(key);
    if (score === undefined) {
      score = Math.max(...this.game.legalMoves(position).map((move) => this.scoreOfMove(position, move)));
      this.scores.set(key, score);
    }
    return score;
  }

  private scoreOfMove(position: P, move: M): number {
    const seat = this.game.turn(position);
    const next = this.game.play(position, move);
    const outcome = this.game.outcome(next);
    if (outcome) return winnerOf(outcome) === null ? 0 : winnerOf(outcome) === seat ? WIN : -WIN;
    const later = this.game.turn(next) === seat ? this.score(next) : -this.score(next);
    return later - Math.sign(later);
  }
}
