// The back end for a game against the computer with no server. The bots think in this browser's worker.
import { bestMove } from '../../games/advice';
import type { GameType } from '../../games/catalog';
import { CHANCE, needsPast, seatsOf, seenBy } from '../../games/game';
import type { Game, Outcome } from '../../games/game';
import { sameJson } from '../../games/moves';
import { outcomeFor, winnerOf } from '../../games/places';
import type { AvatarName } from '../../protocol/avatars';
import { FOLLOW_ON_GAP, SECOND } from '../../protocol/constants';
import { refusalOf } from '../lib/engine-lock';
import { BrowserSession, wait } from './browser-session';
import { browserState } from './browser-state';
import type { History } from './browser-state';
import { dropOfflineGame, keepOfflineGame, offlineGame, offlineIdOf } from '../match/offline-games';
import type { OfflineGame } from '../match/offline-games';
import { MOVE_GAP } from '../match/session';
import type { Done, MatchState } from '../match/session';
import { noteOfflineWin } from '../opponents/offline-wins';
import type { Engine } from './engine';
import { refuseIfInPlay } from './positions-in-play';

const RETRY_DELAY = 2 * SECOND;

export class OfflineSession extends BrowserSession<OfflineGame> {
  /** This is set once the bot has answered, which shows that it has its files and is allowed to play. */
  private hasAnswered = false;

  constructor(
    game: Game,
    private readonly gameType: GameType,
    saved: OfflineGame,
    private readonly engine: Engine,
    private readonly player: { name: string; avatar: AvatarName | null },
  ) {
    super(game, saved);
    this.refresh();
  }

  override open(): () => void {
    const close = super.open();
    addEventListener('storage', this.followOtherTab);
    return () => {
      close();
      removeEventListener('storage', this.followOtherTab);
    };
  }

  override move(wanted: unknown, ply: number): Done {
    return Promise.resolve(this.refusalToAct() ?? super.move(wanted, ply));
  }

  /** Takes back the player's last move, and the replies to it. */
  takeBack(unlessScoring?: boolean): Done {
    const { movers = [] } = this.view.get().match!.state;
    const ply = movers.lastIndexOf(this.saved.seat);
    // Undoing a move of chance would roll the dice again.
    if (ply < 0 || movers.includes(CHANCE, ply))
      return Promise.resolve({ success: false, error: 'invalid_move' });
    const refusal = this.refusalToHelp(unlessScoring);
    if (refusal) return Promise.resolve(refusal);
    this.saved = { ...this.saved, assisted: true };
    this.goBackTo(ply);
    return Promise.resolve({ success: true });
  }

  readonly hint = async (unlessScoring: boolean): Done<{ move: unknown; ply: number }> => {
    const refusal = this.refusalToHelp(unlessScoring);
    if (refusal) return refusal;
    const ply = this.saved.moves.length;
    try {
      refuseIfInPlay(this.game, this.gameType, this.position);
      const move = await bestMove(this.game, this.engine.adviserFor(this.gameType), this.position);
      // A hint that could not be given, or that comes too late to be shown, costs nothing.
      if (this.isOpen && ply === this.saved.moves.length) this.save({ ...this.saved, assisted: true });
      return { success: true, move, ply };
    } catch (error) {
      return { success: false, error: refusalOf(error) };
    }
  };

  readonly leave = (toResign: boolean): Done => {
    if (toResign) this.save({ ...this.saved, resigned: true });
    else if (this.saved.stage === 'underway') return Promise.resolve({ success: false, error: 'stale_move' });
    else dropOfflineGame(this.gameType);
    return Promise.resolve({ success: true });
  };

  protected override get isOver(): boolean {
    return this.saved.resigned ?? (this.positions.length > 0 && this.outcomeOf(this.position) !== null);
  }

  private outcomeOf(position: unknown): Outcome | null {
    return outcomeFor(this.game, position, [this.saved.seat]);
  }

  protected override play(move: unknown, next = this.game.play(this.position, move)): void {
    const { seat, opponent, assisted } = this.saved;
    if (this.game.turn(this.position) === seat) this.saved = { ...this.saved, stage: 'underway' };
    const outcome = this.outcomeOf(next);
    // The win is noted before the result is shown, since the result offers the next opponent.
    if (outcome?.places[seat] === 1 && winnerOf(outcome) !== null && !assisted)
      noteOfflineWin(this.gameType, opponent);
    super.play(move, next);
  }

  protected store(saved: OfflineGame): void {
    if (this.isOver) this.saved = { ...saved, stage: 'over' };
    keepOfflineGame(this.gameType, this.saved);
  }

  protected describe(history: History): MatchState {
    const { game, gameType } = this;
    const { options, opponent, seat, stage, assisted, resigned } = this.saved;
    const teams = game.teams?.(this.position) ?? seatsOf(game, this.position);
    const resignation: Outcome = { places: teams.map((team) => (team === teams[seat] ? 2 : 1)), cells: [] };
    const outcome = resigned ? resignation : this.outcomeOf(this.position);
    const state = browserState(game, history, {
      roomId: offlineIdOf(gameType),
      gameType,
      options,
      viewer: seat,
      outcome,
    });
    return {
      ...state,
      names: { ...state.names, [state.myColor]: this.player.name },
      avatars: { ...state.avatars, [state.myColor]: this.player.avatar },
      isOffline: true,
      kind: 'computer',
      opponent,
      level: game.ladder[opponent]!,
      assisted,
      underway: stage !== 'new',
      reason: resigned ? 'resign' : state.reason,
    };
  }

  protected deal(signal: AbortSignal): Promise<unknown> {
    const { game, gameType } = this;
    const { options, seat } = this.saved;
    return game.isDealtByBot
      ? this.engine.askBot({ to: 'deal', gameType, options: options ?? {} }, signal)
      : Promise.resolve(game.start(Math.random, seat, options));
  }

  protected override async nextMove(signal: AbortSignal): Promise<unknown> {
    const { game, position, positions } = this;
    if (this.automaticMove(position) !== undefined) return super.nextMove(signal);
    if (game.turn(position) === this.saved.seat) {
      // A first question, whose answer is not used, loads the bot while the player thinks and finds any missing file.
      if (!this.hasAnswered) await this.askOpponent(signal);
      return undefined;
    }
    refuseIfInPlay(game, this.gameType, position, true);
    const isFollowOn =
      positions.length > 1 && [CHANCE, game.turn(position)].includes(game.turn(positions.at(-2)));
    const [move] = await Promise.all([this.askOpponent(signal), wait(isFollowOn ? FOLLOW_ON_GAP : MOVE_GAP)]);
    return move;
  }

  /** The game is kept, and goes on by itself once the file can be fetched or the online game is over. */
  protected onFailure(error: unknown, signal: AbortSignal): void {
    this.view.set({ ...this.view.get(), refusal: refusalOf(error) });
    void wait(RETRY_DELAY).then(() => signal.aborted || this.carryOn());
  }

  private async askOpponent(signal: AbortSignal): Promise<unknown> {
    const { game, gameType } = this;
    const { opponent, earlier = [] } = this.saved;
    const seat = game.turn(this.position);
    const shown = (position: unknown): unknown => seenBy(game, position, seat);
    const past = needsPast(game) ? [...earlier, ...this.positions.slice(0, -1).map(shown)] : [];
    const move = await this.engine.askBot(
      { to: 'choose', gameType, opponent, position: shown(this.position), past },
      signal,
    );
    this.hasAnswered = true;
    if (this.view.get().refusal) this.refresh();
    return move;
  }

  private refusalToAct(): { success: false; error: 'room_finished' | 'not_your_turn' } | undefined {
    if (this.isOver) return { success: false, error: 'room_finished' };
    return this.game.turn(this.position) === this.saved.seat
      ? undefined
      : { success: false, error: 'not_your_turn' };
  }

  private refusalToHelp(unlessScoring?: boolean): Awaited<Done<never>> | undefined {
    const wouldCost = unlessScoring && !this.saved.assisted;
    return this.refusalToAct() ?? (wouldCost ? { success: false, error: 'scored_game_open' } : undefined);
  }

  /** Tabs share the stored game, so each shows what another has played. */
  private readonly followOtherTab = (): void => {
    const stored = offlineGame(this.gameType);
    if (stored && !sameJson(stored, this.saved)) this.replace(stored);
  };
}
