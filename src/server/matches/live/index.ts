// This folder knows who is connected to which match, and ends matches when their time runs out.
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import type { RoomState } from '../../../protocol/room';
import type { MatchListener, Matches } from '../matches';
import { stampOf } from '../announce';
import { tournamentKnownTo } from '../in-tournament';
import { requireMatch } from '../look-ups';
import { isOnline } from '../match';
import type { Match } from '../match';
import { namedFor } from '../names';
import { isSitting } from '../table';
import { playerView, watcherView } from '../view';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import type { Feature } from '../../platform/feature';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { Caller } from '../../platform/sockets/connection';
import { NEW_MATCHES } from '../start';
import { CatchUp } from './catch-up';
import { Lease } from './lease';
import { Presence } from './presence';
import type { Transact } from './presence';
import { Timekeeper } from './timekeeper';
import { Watchers } from './watchers';

export interface SeatReply {
  roomId: string;
  state: RoomState;
}

export class Live {
  readonly lease: Lease;
  readonly presence: Presence;
  readonly timekeeper: Timekeeper;
  readonly watchers: Watchers;

  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {
    this.lease = new Lease(core);
    this.presence = new Presence(core, matches, this.lease);
    this.timekeeper = new Timekeeper(core, matches, this.presence, this.lease);
    this.watchers = new Watchers(core, (roomId) => matches.store.read(roomId));
  }

  /** Connects the caller's socket to a running online match, and returns the match as that leaves it. */
  async follow(caller: Caller, match: Match): Promise<Match> {
    if (!isOnline(match) || match.status === 'finished' || caller.socket.data.following === match.id)
      return match;
    if (match.pace === 'live') this.core.hub.noteSent(caller.userId, stampOf(match));
    const updated = await this.presence.follow(caller, match);
    return updated?.id === match.id ? updated : match;
  }

  /**
   * Answers a request for an online seat at this game. `takeSeat` is given the start to use if it begins a match, and
   * may return a string that says why there is no match.
   */
  async seat<T extends Match | string>(
    caller: Caller,
    request: { gameType: GameType; options?: Options; requestId?: string },
    takeSeat: (tx: Transaction, start: unknown) => Promise<T>,
    transact?: Transact<T | Match>,
  ): Promise<SeatReply | Exclude<T, Match>> {
    await this.core.throttle.take([NEW_MATCHES, caller.userId]);
    const match = await this.matches.dealer.withDeal(request, caller.userId, (start) =>
      this.presence.followNewSeat(
        caller,
        (tx) => this.once(tx, caller.userId, request.requestId, () => takeSeat(tx, start)),
        transact,
      ),
    );
    if (typeof match === 'string') return match as Exclude<T, Match>;
    if (match.pace === 'live') this.core.hub.noteSent(caller.userId, stampOf(match));
    return this.seated(caller, match);
  }

  /** Answers a repeated request with the match that it led to the first time. */
  private async once<T extends Match | string>(
    tx: Transaction,
    userId: string,
    requestId: string | undefined,
    takeSeat: () => Promise<T>,
  ): Promise<T | Match> {
    if (!requestId) return takeSeat();
    const request = { subject: `seat ${userId}`, requestId };
    tx.lock(request.subject);
    const receipt = await findReceipt(tx.sql, request, this.core.now());
    if (receipt) return this.matches.store.lock(tx, receipt.result!);
    const match = await takeSeat();
    if (typeof match !== 'string')
      await keepReceipt(tx.sql, request, { userId, result: match.id }, this.core.now());
    return match;
  }

  /** A socket that takes a seat stops watching. */
  seated({ userId, socket }: Caller, match: Match): SeatReply {
    this.watchers.remove(socket);
    return { roomId: match.id, state: playerView(this.core, match, userId) };
  }
}

export function liveFeature(core: Core, matches: Matches, live: Live): Feature & MatchListener {
  const { seats, lookUps } = matches;
  const { lease, presence, timekeeper, watchers } = live;
  return {
    start: () => timekeeper.settle(),
    jobs: [timekeeper.heartbeat, timekeeper.deadlines, new CatchUp(core, matches, lease, watchers).job],
    onMatchChanged(match) {
      if (isOnline(match)) watchers.changed(match.id);
    },

    events: {
      async 'find-my-room'({ userId }) {
        const match = await seats.match(userId);
        return { state: match && playerView(core, match, userId) };
      },

      async 'unfollow-room'(caller, { roomId }) {
        await presence.unfollow(caller, roomId);
        return {};
      },

      async 'watch-room'(caller, { roomId }) {
        const match = requireMatch(await lookUps.any(caller, roomId));
        const isPlayer = isSitting(match, caller.userId);
        const isQueued = match.timing.nextUp?.includes(caller.userId) === true;
        const links = {
          tournament: (await tournamentKnownTo(core.db.read, match, caller.userId)) !== null,
          // A private game's replay may be shared with anyone, and must not let them into the games after it.
          rematch: isPlayer || isQueued || match.status !== 'finished' || match.source === 'random',
        };
        // The match's players get their own states already.
        if (!isPlayer) await watchers.add(caller.socket, match, links);
        // The match is read again, so that no change falls between this state and the first one that is pushed.
        const latest = requireMatch(await lookUps.any(caller, roomId));
        const shown = await namedFor(core.db.read, latest, caller.userId);
        return { state: watcherView(core, shown, links) };
      },

      'unwatch-room'({ socket }) {
        watchers.remove(socket);
        return Promise.resolve({});
      },
    },
  };
}
