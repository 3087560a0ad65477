// Two back ends do the server's work in the browser: players who share a device, and the computer offline. This is what
// they have in common.
import { CHANCE } from '../../games/game';
import type { Game } from '../../games/game';
import { findLegalMove, positionsOf } from '../../games/moves';
import { Store } from '../lib/store';
import type { History } from './browser-state';
import { MOVE_GAP } from '../match/session';
import type { Done, MatchSession, MatchState, SavedMoves, SessionView } from '../match/session';

export const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export abstract class BrowserSession<Saved extends SavedMoves> implements MatchSession {
  readonly view = new Store<SessionView>({});
  readonly needsConnection = false;
  /** This holds the start and the position after each move, so that no move is played twice. */
  protected positions: unknown[];
  private version = 0;
  /** It counts new games too, since both make a ply come round again. */
  private takeBacks = 0;
  /** It is set while a position has to stay on show, and settles when it no longer does. */
  private pause?: Promise<void>;
  /** This cancels whatever is being worked out for the position on show. It is missing while the session is closed. */
  private step?: AbortController;

  constructor(
    protected readonly game: Game,
    protected saved: Saved,
  ) {
    this.positions = this.positionsIn(saved);
  }

  abstract takeBack(unlessScoring?: boolean): Done;
  protected abstract store(saved: Saved): void;
  protected abstract describe(history: History): MatchState;
  /** Makes the start of a game that has none yet. */
  protected abstract deal(signal: AbortSignal): Promise<unknown>;
  /** Is told why a deal or a move could not be made. */
  protected abstract onFailure(error: unknown, signal: AbortSignal): void;

  open(): () => void {
    this.step = new AbortController();
    this.carryOn();
    return () => {
      this.step?.abort();
      this.step = undefined;
    };
  }

  refresh(): void {
    const { positions, saved, takeBacks } = this;
    if (positions.length === 0) return this.view.set({});
    const state = this.describe({ positions, moves: saved.moves, takeBacks, version: ++this.version });
    this.view.set({ match: { state, at: performance.now() } });
  }

  async move(wanted: unknown, ply: number): Done {
    const { takeBacks } = this;
    // A move waits for a position that has to stay on show, as it would on the server.
    if (this.pause) await this.pause;
    // The player has since started over or gone back, which needs no explaining.
    if (takeBacks !== this.takeBacks || !this.isOpen) return { success: true };
    if (ply !== this.saved.moves.length) return { success: false, error: 'stale_move' };
    const move = findLegalMove(this.game, this.position, wanted);
    if (move === undefined) return { success: false, error: 'invalid_move' };
    this.play(move);
    return { success: true };
  }

  protected get isOpen(): boolean {
    return this.step !== undefined;
  }

  protected get position(): unknown {
    return this.positions.at(-1);
  }

  protected get isOver(): boolean {
    return this.positions.length > 0 && this.game.outcome(this.position) !== null;
  }

  /** Returns the move of chance or the forced move, if the game goes on with one. */
  protected automaticMove(position: unknown): unknown {
    const { game } = this;
    return game.turn(position) === CHANCE
      ? game.chanceMove!(position, Math.random)
      : game.forcedMove?.(position);
  }

  /** Resolves to the next move, or to undefined if a person is to choose it. */
  protected async nextMove(_signal: AbortSignal): Promise<unknown> {
    const move = this.automaticMove(this.position);
    if (move !== undefined) await wait(MOVE_GAP);
    return move;
  }

  protected play(move: unknown, next = this.game.play(this.position, move)): void {
    const ms = this.game.pause?.(next) ?? 0;
    this.pause = ms > 0 ? wait(ms) : undefined;
    this.save({ ...this.saved, moves: [...this.saved.moves, move] }, [...this.positions, next]);
  }

  protected goBackTo(ply: number): void {
    this.replace({ ...this.saved, moves: this.saved.moves.slice(0, ply) }, this.positions.slice(0, ply + 1));
  }

  /** Shows another game, or another line of this one. */
  protected replace(saved: Saved, positions = this.positionsIn(saved)): void {
    this.takeBacks++;
    this.pause = undefined;
    this.save(saved, positions);
  }

  protected save(saved: Saved, positions = this.positions): void {
    this.saved = saved;
    this.positions = positions;
    this.store(saved);
    this.refresh();
    this.carryOn();
  }

  /** Does whatever is no person's to do, in place of anything that was being done for an earlier position. */
  protected carryOn(): void {
    if (!this.step) return;
    this.step.abort();
    this.step = new AbortController();
    const { signal } = this.step;
    this.advance(signal).catch((error: unknown) => {
      if (!signal.aborted) this.onFailure(error, signal);
    });
  }

  private async advance(signal: AbortSignal): Promise<void> {
    if (this.positions.length === 0) {
      const start = await this.deal(signal);
      if (!signal.aborted) this.save({ ...this.saved, start }, [start]);
    } else if (!this.isOver) {
      const [move] = await Promise.all([this.nextMove(signal), this.pause]);
      if (!signal.aborted && move !== undefined) this.play(move);
    }
  }

  private positionsIn({ start, moves }: SavedMoves): unknown[] {
    return start === undefined ? [] : positionsOf(this.game, start, moves);
  }
}
