// The back end for a match that the server keeps, against people or the computer.
import { CHANCE } from '../../games/game';
import { sameJson } from '../../games/moves';
import { FOLLOW_ON_GAP, SECOND } from '../../protocol/constants';
import type { RoomState } from '../../protocol/room';
import { apiUrl } from '../lib/api';
import { isLive, liveRoomWithId, noteMatch } from '../lib/my-matches';
import type { Received } from '../lib/my-matches';
import { canPlayOnServer } from '../lib/reach';
import { currentUser } from '../lib/session';
import { actInRoom, isCutOff, request, requestUntilAnswered } from '../lib/requests';
import { onServerEvent } from '../lib/server-events';
import { connection } from '../lib/socket';
import { saved } from '../lib/storage';
import { Store } from '../lib/store';
import { isTabVisible } from '../lib/visibility';
import { playedOf, seatWith } from '../table/played';
import { lastSeenRoom } from './last-seen';
import { clearRoomKeys, storeRoomKeys, storedRoomId } from './room-keys';
import { MOVE_GAP } from './session';
import type { Done, MatchSession, RematchOffer, SessionView } from './session';

let handedOver: Received | undefined;

/** Gives a state to the session that is about to be opened for it, which can then be drawn without asking. */
export function handOver(state: RoomState): void {
  handedOver = { state, at: performance.now() };
}

/** A player has one live seat, and one game of each kind against the computer, so a new one replaces the last. */
function replaces(next: RoomState, shown: RoomState): boolean {
  if (next.status === 'finished' || Boolean(next.level) !== Boolean(shown.level)) return false;
  if (!shown.level) return isLive(next) && isLive(shown);
  return next.gameType === shown.gameType && sameJson(next.retryOf, shown.retryOf);
}

/** A computer game is abandoned by starting another. Going back to it leads to that one, while it is being played. */
async function replacementFor(abandoned: RoomState): Promise<string | undefined> {
  const isRetry = abandoned.retryOf !== undefined;
  const { state } = await request('resume-computer-game', { gameType: abandoned.gameType, isRetry });
  return state && replaces(state, abandoned) ? state.roomId : undefined;
}

export class ServerSession implements MatchSession {
  readonly view: Store<SessionView>;
  readonly needsConnection = true;
  /** These states of a computer game wait for their turn on the screen, each for `gap` after the one before. */
  private held: { state: RoomState; gap: number }[] = [];
  private heardAt = performance.now();
  private shownAt = performance.now();
  private showTimer?: number;
  private readTimer?: number;
  private isOpen = false;
  private wasSeenUnfinished: boolean;

  constructor(private readonly roomId: string) {
    const match = handedOver?.state.roomId === roomId ? handedOver : liveRoomWithId(roomId);
    this.view = new Store<SessionView>({ match });
    this.wasSeenUnfinished = match !== undefined && match.state.status !== 'finished';
  }

  open(): () => void {
    handedOver = undefined;
    this.isOpen = true;
    const stops = [
      // Whatever was pushed while the connection was down is lost.
      connection.subscribe(() => this.refresh()),
      onServerEvent('game-state', (state) => {
        if (state.myColor !== null) this.hear(state);
      }),
      onServerEvent('computer-state', (state) => this.hear(state)),
      // A board over days is closed while its tab is hidden, and a rematch of one begins without an offer.
      isTabVisible.subscribe(() => this.refreshIfOverDays()),
      onServerEvent('open-games-changed', () => {
        if (this.shown?.status === 'finished' && !this.shown.rematchId) this.refreshIfOverDays();
      }),
      onServerEvent('seat-lost', ({ roomId }) => {
        if (roomId === this.roomId) this.publish({ isSeatLost: true });
      }),
      onServerEvent('rematch-offer', ({ roomId, offeredBy }) => {
        if (roomId === this.roomId) this.noteOffer({ by: offeredBy, at: performance.now() });
      }),
    ];
    window.addEventListener('pagehide', this.sendLeaveBeacon);
    this.refresh();
    void this.showLastSeenIfCutOff();
    return () => {
      this.isOpen = false;
      for (const stop of stops) stop();
      window.removeEventListener('pagehide', this.sendLeaveBeacon);
      clearTimeout(this.showTimer);
      clearTimeout(this.readTimer);
    };
  }

  refresh(): void {
    if (this.isOpen && connection.get() === 'connected') void this.read();
  }

  async move(move: unknown, ply: number, unlessScoring?: boolean): Done {
    const wasMade = (after: RoomState): boolean => after.ply > ply || after.status === 'finished';
    const answer = await actInRoom('make-move', { roomId: this.roomId, move, ply, unlessScoring }, wasMade);
    // A move that was carried into an offline game is not lost, whatever the server made of it.
    const isCarriedOn = !this.isOpen && this.shown?.kind === 'computer' && !lastSeenRoom(this.roomId);
    return isCarriedOn ? { success: true } : answer;
  }

  takeBack(unlessScoring?: boolean): Done {
    const { roomId, ply, takeBacks } = this.shown!;
    return actInRoom('take-back', { roomId, ply, unlessScoring }, (after) => after.takeBacks !== takeBacks);
  }

  readonly hint = async (unlessScoring: boolean): Done<{ move: unknown; ply: number }> => {
    const payload = { roomId: this.roomId, unlessScoring };
    const answer = await request('hint', payload);
    return !answer.success && answer.error === 'unconfirmed' ? requestUntilAnswered('hint', payload) : answer;
  };

  readonly leave = (toResign: boolean): Done =>
    actInRoom(
      'player-left',
      { roomId: this.roomId, permanent: true, unlessUnderway: !toResign },
      (after) => after.status === 'finished',
    );

  private get shown(): RoomState | undefined {
    return this.view.get().match?.state;
  }

  private refreshIfOverDays(): void {
    if (this.shown?.pace === 'days' && isTabVisible.get()) this.refresh();
  }

  private publish(change: SessionView): void {
    this.view.set({ ...this.view.get(), ...change });
  }

  /** After a reload with no connection, a computer game is shown as it last stood, and can be carried on offline. */
  private async showLastSeenIfCutOff(): Promise<void> {
    const state = this.shown ? undefined : lastSeenRoom(this.roomId);
    if (state && !(await canPlayOnServer()) && !this.shown)
      this.publish({ match: { state, at: performance.now() } });
  }

  private async read(): Promise<void> {
    const askedAt = performance.now();
    const answer = await request('get-room-state', { roomId: this.roomId });
    const { state } = answer;
    if (state?.pace === 'days') noteMatch(state);
    if (!this.isOpen || isCutOff(answer)) return;
    if (state) {
      // A rematch may have begun while the connection was down.
      // A room in which the next game's players gather is only entered by asking.
      const isAgreed = this.shown && !this.shown.rematchId && !state.standIns && !state.nextUp;
      const rematchId = isAgreed ? state.rematchId : undefined;
      const nextId = state.level && state.reason && !state.places ? await replacementFor(state) : rematchId;
      this.publish({ refusal: undefined });
      this.noteOffer({ by: state.rematchOfferedBy, at: askedAt });
      if (nextId) this.publish({ nextId });
      else this.receive(state);
    } else if (!answer.success) {
      this.publish({ refusal: answer.error });
      if (answer.error === 'unavailable') this.readTimer = window.setTimeout(() => this.refresh(), SECOND);
    }
  }

  /** An offer that arrives while the room is being read is newer than that reading. */
  private noteOffer(rematchOffer: RematchOffer): void {
    if (rematchOffer.at >= (this.view.get().rematchOffer?.at ?? 0)) this.publish({ rematchOffer });
  }

  private hear(state: RoomState): void {
    if (state.roomId === this.roomId) this.receive(state);
    else if (this.leadsOnTo(state)) this.publish({ nextId: state.roomId });
  }

  /** Someone who has opened an old match came for its result, so only its rematch takes them away. */
  private leadsOnTo(next: RoomState): boolean {
    const { shown } = this;
    if (!shown || !replaces(next, shown)) return false;
    const isRematch = next.series !== undefined && next.opponentId === shown.opponentId && next.ply === 0;
    return this.wasSeenUnfinished || isRematch;
  }

  /** The computer answers at once, so its moves are held back until the move before has been seen. */
  private receive(state: RoomState): void {
    const latest = this.held.at(-1)?.state ?? this.shown;
    // Messages can overtake each other.
    if (latest && latest.version > state.version) return;
    const { movers } = playedOf(state);
    // A pause that the server made is kept, even while the screen is behind.
    const gap = Math.max(
      movers.at(-2) === CHANCE ? FOLLOW_ON_GAP : MOVE_GAP,
      performance.now() - this.heardAt,
    );
    this.heardAt = performance.now();
    if (!state.level || !latest || state.takeBacks !== latest.takeBacks) {
      this.held = [];
      clearTimeout(this.showTimer);
      this.show(state);
    } else if (this.held.length > 0) {
      if (state.ply === latest.ply) this.held.at(-1)!.state = state;
      else this.held.push({ state, gap });
    } else if (state.ply > latest.ply && movers.at(-1) !== seatWith(state.gameType, state.myColor)) {
      this.held.push({ state, gap });
      this.showHeldSoon();
    } else {
      this.show(state);
    }
  }

  private showHeldSoon(): void {
    const showNext = (): void => {
      this.show(this.held.shift()!.state);
      if (this.held.length > 0) this.showHeldSoon();
    };
    this.showTimer = window.setTimeout(showNext, this.shownAt + this.held[0]!.gap - performance.now());
  }

  private show(state: RoomState): void {
    this.shownAt = performance.now();
    if (state.status !== 'finished') this.wasSeenUnfinished = true;
    // The end of an old match says nothing of the room that the tab's keys name.
    if (!state.level && isLive(state) && this.wasSeenUnfinished) storeRoomKeys(state);
    else if (state.roomId === storedRoomId()) clearRoomKeys();
    this.publish({ match: { state, at: this.shownAt } });
  }

  /** This only prompts the server to look again. A reload hides the page too, so it never resigns. */
  private readonly sendLeaveBeacon = (): void => {
    if (!this.shown || this.shown.level || !isLive(this.shown)) return;
    const leave = {
      event: 'player-left',
      userId: currentUser.get()?.id,
      roomId: this.roomId,
      permanent: false,
    };
    navigator.sendBeacon(
      apiUrl('/connect4-leave'),
      JSON.stringify({ ...leave, accessToken: saved.get('accessToken') }),
    );
  };
}
