// The back end for players who share this device. It does the server's work itself, so it needs no network.
import { CHANCE, seatsOf } from '../../games/game';
import type { Game } from '../../games/game';
import { findLegalMove, positionsOf, replay } from '../../games/moves';
import { savedForTab } from '../lib/storage';
import { Store } from '../lib/store';
import { partsOf } from './device-id';
import type { DeviceChoice } from './device-id';
import { deviceState, winsAfter } from './device-state';
import type { SavedGame } from './device-state';
import { dealLocally } from './local-deal';
import { MOVE_GAP } from './session';
import type { Done, MatchSession, SessionView } from './session';

export class DeviceSession implements MatchSession {
  readonly view = new Store<SessionView>({});
  readonly needsConnection = false;
  private readonly storageKey: `local:${string}`;
  private saved: SavedGame;
  private version = 0;
  /** It counts new games too, since both make a ply come round again. */
  private takeBacks = 0;
  /** It is set while a position has to stay on show, and settles when it no longer does. */
  private pause?: Promise<void>;
  private timer?: ReturnType<typeof setTimeout>;
  private isOpen = false;

  /** A reload keeps a game in progress, and the score. */
  constructor(
    private readonly game: Game,
    private readonly choice: DeviceChoice,
  ) {
    this.storageKey = `local:${partsOf(choice).join(':')}`;
    const stored = savedForTab.getJson(this.storageKey) as SavedGame | null;
    this.saved = stored ?? { moves: [], wins: seatsOf(game).map(() => 0) };
    if (this.saved.start === undefined || game.outcome(this.position)) this.saved = this.nextGame();
    this.refresh();
  }

  open(): () => void {
    this.isOpen = true;
    this.carryOn();
    return () => {
      this.isOpen = false;
      clearTimeout(this.timer);
    };
  }

  refresh(): void {
    const { game, choice, saved, takeBacks } = this;
    if (saved.start === undefined) return this.view.set({});
    const state = deviceState(game, choice, saved, { version: ++this.version, takeBacks });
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

  /** Goes back to the last position in which a player had a choice. */
  takeBack(): Done {
    const { start, moves } = this.saved;
    const before = positionsOf(this.game, start, moves).slice(0, -1);
    const ply = before.findLastIndex((position) => this.automaticMove(position) === undefined);
    if (ply < 0) return Promise.resolve({ success: false, error: 'invalid_move' });
    this.goBackTo({ ...this.saved, moves: moves.slice(0, ply) });
    return Promise.resolve({ success: true });
  }

  readonly restart = (): void => this.goBackTo(this.nextGame());

  private get position(): unknown {
    return replay(this.game, this.saved.start, this.saved.moves);
  }

  private nextGame(): SavedGame {
    const { game, choice, saved } = this;
    const start = game.isDealtByBot ? undefined : game.start(Math.random, undefined, choice.options);
    return { start, moves: [], wins: winsAfter(game, saved) };
  }

  private automaticMove(position: unknown): unknown {
    const { game } = this;
    if (game.outcome(position)) return undefined;
    return game.turn(position) === CHANCE
      ? game.chanceMove!(position, Math.random)
      : game.forcedMove?.(position);
  }

  private goBackTo(saved: SavedGame): void {
    this.takeBacks++;
    this.pause = undefined;
    this.save(saved);
  }

  private play(move: unknown): void {
    const ms = this.game.pause?.(this.game.play(this.position, move)) ?? 0;
    this.pause = ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : undefined;
    this.save({ ...this.saved, moves: [...this.saved.moves, move] }, ms);
  }

  private save(saved: SavedGame, pauseMs = 0): void {
    this.saved = saved;
    savedForTab.set(this.storageKey, JSON.stringify(saved));
    this.refresh();
    this.carryOn(pauseMs);
  }

  /** Does whatever is no player's to do: the deal, chance's move or a forced one. */
  private carryOn(pauseMs = 0): void {
    clearTimeout(this.timer);
    if (this.saved.start === undefined) {
      void this.deal();
      return;
    }
    const move = this.automaticMove(this.position);
    if (move !== undefined) this.timer = setTimeout(() => this.play(move), Math.max(pauseMs, MOVE_GAP));
  }

  private async deal(): Promise<void> {
    const { gameType, options = {} } = this.choice;
    const start = await dealLocally(gameType, options).catch(() => undefined);
    if (!this.isOpen || this.saved.start !== undefined) return;
    if (start === undefined) this.view.set({ refusal: 'missing_file' });
    else this.save({ ...this.saved, start });
  }
}
