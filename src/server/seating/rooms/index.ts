// These events let a player enter and leave a match: private rooms, challenges and rematches.
import { MINUTE } from '../../../protocol/constants';
import type { EventParsed } from '../../../protocol/socket';
import type { Live, Match, Matches, SeatReply } from '../../matches';
import {
  allowInvite,
  end,
  requireMatch,
  inMilliseconds,
  isSitting,
  leave,
  leavingLoses,
  optionsFor,
  playerView,
  refuseUnlessForTwo,
  refuseUnlessPaceFits,
  rematchOfferedBy,
  seatOf,
  withdrawRematch,
} from '../../matches';
import type { Notifications } from '../../people';
import type { Core } from '../../platform/core';
import { Refusal } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Caller } from '../../platform/sockets/connection';
import type { Limit } from '../../platform/throttle';
import { cancelChallengesTo, challengesTo } from './challenges';
import { inviteCalls } from './invites';
import { NextGame, needsNextRoom } from './next-game';
import { Rematches } from './rematches';
import { Rooms } from './rooms';
import { tableEvents } from './table-events';

const CHALLENGES: Limit = { name: 'challenge', max: 10, windowMs: MINUTE };

const gameOf = ({ gameType, terms: { options } }: Match) => ({ gameType, options });

export function roomsFeature(
  core: Core,
  matches: Matches,
  live: Live,
  notifications: Notifications,
): Feature {
  const { db, throttle, now } = core;
  const { store, seats, lookUps } = matches;
  const rooms = new Rooms(core, matches, notifications);
  const rematches = new Rematches(core, matches);
  const nextGame = new NextGame(core, matches, rooms);

  async function create(
    caller: Caller,
    payload: EventParsed<'create-room'>,
    invitee?: string,
  ): Promise<SeatReply> {
    const options = await optionsFor(db.read, caller.userId, payload);
    const request = { ...payload, options, clock: inMilliseconds(payload.clock), invitee };
    refuseUnlessPaceFits(request);
    if (invitee) refuseUnlessForTwo(request);
    return live.seat(caller, request, (tx, start) => rooms.create(tx, caller.userId, request, start));
  }

  /** Refuses a finished match. Its own players get the final state with the refusal. */
  async function refuseIfFinished(userId: string, match: Match): Promise<void> {
    if (match.status !== 'finished') return;
    if (!isSitting(match, userId)) throw new Refusal('room_finished');
    const offeredBy = (await rematchOfferedBy(db.read, match.id)) ?? undefined;
    throw new Refusal('room_finished', { ...playerView(core, match, userId), rematchOfferedBy: offeredBy });
  }

  return {
    calls(api) {
      inviteCalls(api, core, matches);
      api('GET /challenges', ({ identity }) => challengesTo(db.read, identity.userId));
    },
    async onNotFriends(tx, userId, otherId) {
      await cancelChallengesTo(tx, matches, { userId, senderId: otherId }, now());
      await cancelChallengesTo(tx, matches, { userId: otherId, senderId: userId }, now());
    },
    eraseUser: (tx, userId) => cancelChallengesTo(tx, matches, { userId }, now()),

    events: {
      ...tableEvents(core, matches, live, { rooms, nextGame }),

      'create-room': (caller, payload) => create(caller, payload),

      async 'join-room'(caller, { roomId }) {
        const room = requireMatch(await lookUps.joinable(caller, roomId));
        await refuseIfFinished(caller.userId, room);
        return live.seat(caller, gameOf(room), (tx, start) => rooms.join(tx, caller.userId, room, start));
      },

      async 'invite-to-search'(caller, { roomId }) {
        await store.change(requireMatch(await lookUps.own(caller, roomId)).id, allowInvite);
        return {};
      },

      async challenge(caller, payload) {
        await throttle.take([CHALLENGES, caller.userId]);
        return create(caller, payload, payload.friendId);
      },

      async 'decline-challenge'(caller, { roomId }) {
        const room = requireMatch(await lookUps.any(caller, roomId));
        if (room.terms.invitee !== caller.userId) throw new Refusal('room_not_found');
        let challengerId: string | undefined;
        await store.change(roomId, (match) => {
          const isOpen = match.status === 'waiting';
          challengerId = isOpen ? match.players.find(Boolean)?.id : undefined;
          return isOpen ? end(match, null, 'cancelled', now()) : match;
        });
        await db.transaction(async (tx) => {
          await notifications.markChallengeRead(tx, caller.userId, roomId);
          const news = { userId: caller.userId, gameType: room.gameType };
          if (challengerId) await notifications.add(tx, challengerId, 'challengeDeclined', news);
        });
        return {};
      },

      async rematch(caller, { roomId }) {
        const last = requireMatch(await lookUps.replayable(caller, roomId));
        if (!isSitting(last, caller.userId) && !last.timing.nextUp?.includes(caller.userId))
          throw new Refusal('room_not_found');
        if (needsNextRoom(last)) {
          const room = await live.seat(caller, gameOf(last), (tx, start) =>
            nextGame.takeSeat(tx, caller.userId, roomId, start),
          );
          return room === 'queued' ? { isQueued: true } : room;
        }
        const opponentId = rematches.opponentIn(last, caller.userId);
        const next = await live.seat(caller, gameOf(last), (tx, start) =>
          last.pace === 'days'
            ? rematches.beginOverDays(tx, caller.userId, roomId, opponentId, start)
            : rematches.ask(tx, caller.userId, roomId, opponentId, start),
        );
        if (next === 'offered') return {};
        return next === 'gone' ? { opponentGone: true } : next;
      },

      async 'withdraw-rematch'({ userId }) {
        await db.transaction((tx) => Promise.resolve(withdrawRematch(core, tx, userId)));
        return {};
      },

      async 'get-room-state'(caller, { roomId, peek }) {
        // A browser asks this of every match's address, so a link to someone else's must not count as a guessed code.
        let match = requireMatch(await lookUps.replayable(caller, roomId));
        if (!isSitting(match, caller.userId)) throw new Refusal('room_not_found');
        if (!peek) match = await live.follow(caller, match);
        if (!peek && match.status === 'finished') await rematches.returnToBoard(caller.userId, match);
        await refuseIfFinished(caller.userId, match);
        return { state: playerView(core, match, caller.userId) };
      },

      async 'check-room-status'(caller, { roomId }) {
        const match = await (roomId ? lookUps.any(caller, roomId) : seats.match(caller.userId));
        if (match && isSitting(match, caller.userId)) await live.follow(caller, match);
        const status = {
          isActive: match !== null && match.status !== 'finished',
          roomId: match?.id ?? roomId ?? null,
          gameType: match?.gameType ?? null,
        };
        caller.socket.emit('room-status', status);
        return status;
      },

      async 'player-left'(caller, { roomId, permanent, unlessUnderway }) {
        const { userId } = caller;
        const match = requireMatch(await (roomId ? lookUps.own(caller, roomId) : seats.match(userId)));
        const quit = (current: Match): Match => {
          // A player who meant to leave freely must not resign because a move was still on its way to them.
          if (unlessUnderway && current.status === 'playing' && leavingLoses(current))
            throw new Refusal('stale_move');
          return leave(current, seatOf(current, userId), now());
        };
        if (match.status === 'finished') await rematches.leaveBoard(userId, match.id);
        else if (permanent) await store.change(match.id, quit);
        else await live.presence.sync(userId);
        return {};
      },
    },
  };
}
