// The back end for players who share this device. It needs no network.
import { CHANCE, firstSeats, tableSizeOf } from '../../games/game';
import type { Game } from '../../games/game';
import { winnerOf } from '../../games/places';
import { savedForTab } from '../lib/storage';
import { BrowserSession } from './browser-session';
import { browserState } from './browser-state';
import type { History } from './browser-state';
import { deviceIdOf, partsOf } from '../match/device-id';
import type { DeviceChoice } from '../match/device-id';
import { dealLocally } from './local-deal';
import type { Done, MatchState, SavedMoves } from '../match/session';

interface SavedGame extends SavedMoves {
  /** These are each seat's wins before this game. */
  wins: number[];
}

const storageKey = (choice: DeviceChoice): `local:${string}` => `local:${partsOf(choice).join(':')}`;

export class DeviceSession extends BrowserSession<SavedGame> {
  /** In a game with hands, the player to move has asked to see theirs in this position. A reload hides it again. */
  private revealedIn?: unknown;

  /** A reload keeps a game in progress, and the score. */
  constructor(
    game: Game,
    private readonly choice: DeviceChoice,
  ) {
    const stored = savedForTab.getJson(storageKey(choice)) as SavedGame | null;
    super(game, stored ?? { moves: [], wins: firstSeats(tableSizeOf(game, choice.options)).map(() => 0) });
    if (this.positions.length === 0 || this.isOver) this.restart();
    else this.refresh();
  }

  /** Goes back to the last position in which a player had a choice. */
  takeBack(): Done {
    const before = this.positions.slice(0, -1);
    const ply = before.findLastIndex((position) => this.automaticMove(position) === undefined);
    if (ply < 0) return Promise.resolve({ success: false, error: 'invalid_move' });
    this.goBackTo(ply);
    return Promise.resolve({ success: true });
  }

  readonly restart = (): void => {
    const { game, choice } = this;
    const start = game.isDealtByBot ? undefined : game.start(Math.random, undefined, choice.options);
    this.replace({ start, moves: [], wins: this.winsSoFar() });
  };

  readonly showHand = (): void => {
    if (this.automaticMove(this.position) === undefined) this.revealedIn = this.position;
    this.refresh();
  };

  protected store(saved: SavedGame): void {
    savedForTab.set(storageKey(this.choice), JSON.stringify(saved));
  }

  /**
   * The game is shown as whoever is to move may see it. While chance moves, nobody's secrets are shown. A hand stays
   * hidden until its owner has a choice to make, and has been passed the device.
   */
  protected describe(history: History): MatchState {
    const { game, choice, position } = this;
    const [turn, outcome] = [game.turn(position), game.outcome(position)];
    const isHidden = game.hasHands && this.revealedIn !== position;
    const viewer = turn === CHANCE || isHidden ? null : turn;
    const isToPass = isHidden && !outcome && this.automaticMove(position) === undefined;
    const setting = { ...choice, roomId: deviceIdOf(choice), viewer, outcome };
    const sharedDevice = { wins: this.winsSoFar(), passTo: isToPass ? turn : undefined };
    return { ...browserState(game, history, setting), sharedDevice };
  }

  protected deal(): Promise<unknown> {
    return dealLocally(this.choice.gameType, this.choice.options ?? {});
  }

  protected onFailure(): void {
    this.view.set({ refusal: 'missing_file' });
  }

  private winsSoFar(): number[] {
    const outcome = this.isOver ? this.game.outcome(this.position) : null;
    if (!outcome || winnerOf(outcome) === null) return this.saved.wins;
    return this.saved.wins.map((count, seat) => count + Number(outcome.places[seat] === 1));
  }
}
