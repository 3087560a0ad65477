// What players say to each other without moving, and watching.
import { games } from '../../games';
import { otherSeat } from '../../games/game';
import { SECOND } from '../../protocol/constants';
import type { Core } from '../platform/core';
import { Refusal } from '../platform/errors';
import { isBlocked, relationBetween } from '../friends/relations';
import type { EventHandlers } from '../platform/sockets/connection';
import type { Limit } from '../platform/throttle';
import type { Matches } from './index';
import { found } from './look-ups';
import { end, hasSeat, isOnline, seatOf } from './match';
import { declineDraw, offerDraw } from './offers';
import { viewOf } from './view';

export type SocialEvent =
  'offer-draw' | 'decline-draw' | 'react' | 'decline-challenge' | 'watch-room' | 'unwatch-room';

const REACTIONS: Limit = { name: 'react', max: 3, windowMs: 10 * SECOND };

export function socialEvents(
  core: Core,
  { store, lookUps, watchers, timekeeper }: Matches,
): Pick<EventHandlers, SocialEvent> {
  const { now, hub, throttle, settings } = core;
  return {
    async 'offer-draw'(caller, { roomId }) {
      // A draw must not be agreed after a clock has run out.
      if (timekeeper.isBehind(found(await lookUps.own(caller, roomId)))) await timekeeper.settle();
      await store.change(roomId, (match) => offerDraw(match, seatOf(match, caller.userId), now()));
      return {};
    },

    async 'decline-draw'(caller, { roomId }) {
      found(await lookUps.own(caller, roomId));
      await store.change(roomId, (match) => declineDraw(match, seatOf(match, caller.userId)));
      return {};
    },

    async react(caller, { roomId, reaction }) {
      const match = found(await lookUps.own(caller, roomId));
      if (match.status === 'finished') throw new Refusal('room_finished');
      if (match.status === 'waiting' || !isOnline(match)) throw new Refusal('invalid_move');
      await throttle.take([REACTIONS, caller.userId]);
      const seat = seatOf(match, caller.userId);
      const opponentId = match.players[otherSeat(seat)]?.id ?? '';
      const isWelcome = !isBlocked(await relationBetween(core.db.read, caller.userId, opponentId));
      const sent = { roomId, color: games[match.gameType].colors[seat], reaction };
      for (const id of isWelcome ? [caller.userId, opponentId] : [caller.userId])
        hub.tell(id, 'reaction', sent);
      return {};
    },

    async 'decline-challenge'(caller, { roomId }) {
      if (found(await lookUps.any(caller, roomId)).terms.invitee !== caller.userId)
        throw new Refusal('room_not_found');
      await store.change(roomId, (match) =>
        match.status === 'waiting' ? end(match, null, 'cancelled', now()) : match,
      );
      return {};
    },

    async 'watch-room'(caller, { roomId }) {
      const match = found(await lookUps.any(caller, roomId));
      // Its players get their own states already.
      if (!hasSeat(match, caller.userId)) await watchers.add(caller.socket, match);
      // Read again, so that nothing falls between this state and the first that follows it.
      return { state: viewOf((await store.read(roomId)) ?? match, null, now(), settings.graceMs) };
    },

    'unwatch-room'({ socket }) {
      watchers.remove(socket);
      return Promise.resolve({});
    },
  };
}
