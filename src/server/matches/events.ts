import { MINUTE, SECOND } from '../../protocol/constants';
import type { ClockChoice, RoomState } from '../../protocol/room';
import type { Core } from '../platform/core';
import { Refusal } from '../platform/errors';
import type { Caller, EventHandlers } from '../platform/sockets/connection';
import type { Limit } from '../platform/throttle';
import { stampOf } from './announce';
import { isBotsTurn } from '../computer/computer-games';
import type { Matches } from './index';
import { found } from './look-ups';
import { hasSeat, isOnline, leave, leavingLoses, seatOf } from './match';
import type { Match, Terms } from './match';
import { rematchOfferedBy } from './offers';
import { moveIn } from '../compat/per-game';
import { ONLINE_SLOT } from './rows';
import { socialEvents } from './social-events';
import { viewOf } from './view';

/** Each of these can leave a row behind for good. */
const NEW_MATCHES: Limit = { name: 'new-match', max: 600, windowMs: MINUTE };

const CHALLENGES: Limit = { name: 'challenge', max: 10, windowMs: MINUTE };

const inMilliseconds = (clock?: ClockChoice): Terms['clock'] =>
  clock && { initial: Math.round(clock.initial * SECOND), increment: Math.round(clock.increment * SECOND) };

export function matchEvents(core: Core, matches: Matches): EventHandlers {
  const { store, lobby, queue, rematches, lookUps, presence, timekeeper, computer, dialogue } = matches;

  const stateFor = ({ userId }: Caller, match: Match): RoomState =>
    viewOf(match, seatOf(match, userId), core.now(), core.settings.graceMs);

  /** Connects the caller's socket to a running online match, and returns the match as that leaves it. */
  async function follow({ userId, socket }: Caller, match: Match): Promise<Match> {
    if (!isOnline(match) || match.status === 'finished') return match;
    if (socket.data.following === match.id) return match;
    core.hub.noteTold(userId, stampOf(match));
    const updated = await presence.follow(userId, socket, match.id);
    return updated?.id === match.id ? updated : match;
  }

  async function seat(
    caller: Caller,
    enter: () => Promise<Match>,
  ): Promise<{ roomId: string; state: RoomState }> {
    await core.throttle.take([NEW_MATCHES, caller.userId]);
    const match = await follow(caller, await enter());
    matches.watchers.remove(caller.socket);
    return { roomId: match.id, state: stateFor(caller, match) };
  }

  async function unlessFinished(caller: Caller, match: Match): Promise<Match> {
    if (match.status !== 'finished') return match;
    if (!hasSeat(match, caller.userId)) throw new Refusal('room_finished');
    const offeredBy = (await rematchOfferedBy(core.db.read, match.id)) ?? undefined;
    throw new Refusal('room_finished', { ...stateFor(caller, match), rematchOfferedBy: offeredBy });
  }

  return {
    ...socialEvents(core, matches),

    'create-room': (caller, { gameType, clock }) =>
      seat(caller, () => lobby.createRoom(caller.userId, gameType, { clock: inMilliseconds(clock) })),

    challenge: (caller, { friendId, gameType, clock }) =>
      seat(caller, async () => {
        await core.throttle.take([CHALLENGES, caller.userId]);
        return lobby.createRoom(caller.userId, gameType, { clock: inMilliseconds(clock), invitee: friendId });
      }),

    async rematch(caller, { roomId }) {
      const next = await rematches.ask(caller.userId, found(await lookUps.own(caller, roomId)));
      if (next === 'offered') return {};
      return next === 'gone' ? { opponentGone: true } : seat(caller, () => Promise.resolve(next));
    },

    'withdraw-rematch': ({ userId }) => rematches.withdraw(userId).then(() => ({})),

    'join-random': (caller, { gameType }) => seat(caller, () => queue.join(caller.userId, gameType)),

    'join-room': (caller, { roomId }) =>
      seat(caller, async () => {
        await unlessFinished(caller, found(await lookUps.any(caller, roomId)));
        return lobby.joinRoom(caller.userId, roomId);
      }),

    async 'get-room-state'(caller, { roomId, peek }) {
      let match = found(await lookUps.own(caller, roomId));
      if (!peek) match = await follow(caller, match);
      if (!peek && match.status === 'finished') await rematches.returnToBoard(caller.userId, match);
      return { state: stateFor(caller, await unlessFinished(caller, match)) };
    },

    async 'check-room-status'(caller, { roomId }) {
      const match = await (roomId
        ? lookUps.any(caller, roomId)
        : store.readSeated(caller.userId, ONLINE_SLOT));
      if (match && hasSeat(match, caller.userId)) await follow(caller, match);
      const status = {
        isActive: match !== null && match.status !== 'finished',
        roomId: match?.id ?? roomId ?? null,
        gameType: match?.gameType ?? null,
      };
      caller.socket.emit('room-status', status);
      return status;
    },

    async 'find-my-room'(caller) {
      const match = await store.readSeated(caller.userId, ONLINE_SLOT);
      return { state: match && stateFor(caller, match) };
    },

    async 'unfollow-room'({ userId, socket }) {
      await presence.follow(userId, socket, null);
      return {};
    },

    async 'make-move'(caller, payload) {
      const { userId } = caller;
      let match = found(await lookUps.own(caller, payload.roomId, { mayBeStale: true }));
      const move = moveIn(match.gameType, payload);
      if (!isOnline(match)) {
        await computer.refuseIfPlayingOnline(userId);
        if (match.terms.retryOf) await computer.noteHelp(userId, match.gameType, payload.unlessScoring);
        match = await computer.playHuman(match, userId, move, payload.ply);
        computer.replyLater(match);
        return { ply: match.moves.length };
      }
      if (timekeeper.isBehind(match)) await timekeeper.settle();
      match = await store.play(
        await follow(caller, match),
        (current) => seatOf(current, userId),
        move,
        payload.ply,
      );
      return { ply: match.moves.length };
    },

    async 'player-left'(caller, { roomId, permanent, unlessUnderway }) {
      const { userId } = caller;
      const match = found(
        await (roomId ? lookUps.own(caller, roomId) : store.readSeated(userId, ONLINE_SLOT)),
      );
      if (match.status === 'finished') await rematches.leaveBoard(userId, match);
      const quit = (current: Match): Match => {
        // A player who meant to leave freely must not resign because a move was still on its way to them.
        if (unlessUnderway && current.status === 'playing' && leavingLoses(current))
          throw new Refusal('stale_move');
        return leave(current, seatOf(current, userId), core.now());
      };
      await (permanent ? store.change(match.id, quit) : presence.sync(userId));
      return {};
    },

    async 'play-vs-ai'({ userId, socket }, request) {
      const answer = { move: await dialogue.answer(userId, request) };
      socket.emit('ai-move', answer);
      return answer;
    },

    'start-computer-game': (caller, { gameType, difficulty: level, computerStarts }) =>
      seat(caller, async () => {
        await computer.refuseIfPlayingOnline(caller.userId);
        const match = await computer.start(caller.userId, { gameType, level, seat: computerStarts ? 1 : 0 });
        computer.replyLater(match);
        return match;
      }),

    'retry-game': (caller, { roomId, ply, unlessScoring }) =>
      seat(caller, async () => {
        await computer.refuseIfPlayingOnline(caller.userId);
        return computer.retry(
          caller.userId,
          found(await lookUps.replayable(caller, roomId)),
          ply,
          unlessScoring,
        );
      }),

    async 'resume-computer-game'(caller, { gameType, isRetry }) {
      await rematches.withdraw(caller.userId);
      const match = await computer.latest(caller.userId, gameType, isRetry);
      if (match && isBotsTurn(match)) {
        await computer.refuseIfPlayingOnline(caller.userId);
        computer.replyLater(match);
      }
      return { state: match && stateFor(caller, match) };
    },
  };
}
