// These events are what players do at the board: moves, offers of a draw, take-backs and reactions.
import { games } from '../../../games';
import type { GameType } from '../../../games';
import type { Seat } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import type { EventParsed } from '../../../protocol/socket';
import type { Live } from '../live';
import type { Matches } from '../matches';
import { declineDraw, offerDraw } from '../changes';
import { requireMatch } from '../look-ups';
import { isOnline, peopleIn, seatOf } from '../match';
import type { Match } from '../match';
import { acceptTakeBack, declineTakeBack, offerTakeBack } from '../take-backs';
import { isSitting } from '../table';
import type { Core } from '../../platform/core';
import { Refusal } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Caller } from '../../platform/sockets/connection';
import type { Limit } from '../../platform/throttle';
import { mayMeet } from '../../people';

const REACTIONS: Limit = { name: 'react', max: 3, windowMs: 10 * SECOND };

/** The areas above this one add these steps to a move. */
interface MoveHooks {
  /** Finds the move in a request, which some games may spell in ways of their own. */
  moveIn: (gameType: GameType, request: EventParsed<'make-move'>) => unknown;
  /** May refuse a move against the computer. */
  beforeSoloMove: (userId: string, match: Match, move: unknown, unlessScoring?: boolean) => Promise<void>;
}

export function movesFeature(
  core: Core,
  { store, lookUps }: Matches,
  live: Live,
  { moveIn, beforeSoloMove }: MoveHooks,
): Feature {
  const { db, hub, throttle, now } = core;
  const { timekeeper } = live;

  /** Makes or answers an offer. Time is settled first, so that nothing is agreed after a clock has run out. */
  async function answer(
    caller: Caller,
    roomId: string,
    change: (match: Match, seat: Seat) => Match,
  ): Promise<object> {
    const known = requireMatch(await lookUps.own(caller, roomId));
    if (timekeeper.isBehind(known)) await timekeeper.settleFor(known);
    await store.change(roomId, (match) => change(match, seatOf(match, caller.userId)));
    return {};
  }

  return {
    events: {
      async 'make-move'(caller, payload) {
        const { userId } = caller;
        const { roomId } = payload;
        let match = lookUps.ownInMemory(userId, roomId) ?? requireMatch(await lookUps.own(caller, roomId));
        const move = moveIn(match.gameType, payload);
        if (isOnline(match)) {
          if (timekeeper.isBehind(match)) await timekeeper.settleFor(match);
          if (caller.socket.data.following !== roomId) match = await live.follow(caller, match);
        } else {
          await beforeSoloMove(userId, match, move, payload.unlessScoring);
        }
        const ownSeat = (current: Match): Seat => {
          if (!isSitting(current, userId)) throw new Refusal('room_not_found');
          return seatOf(current, userId);
        };
        match = await store.play(match, ownSeat, move, payload.ply, caller.socket.data.roundTrip.ms);
        return { ply: match.moves.length, accepted: games[match.gameType].wasAccepted?.(match.position) };
      },

      'offer-draw': (caller, { roomId }) =>
        answer(caller, roomId, (match, seat) => offerDraw(match, seat, now())),
      'decline-draw': (caller, { roomId }) => answer(caller, roomId, declineDraw),
      'offer-take-back': (caller, { roomId, ply }) =>
        answer(caller, roomId, (match, seat) => offerTakeBack(match, seat, ply ?? match.moves.length)),
      'accept-take-back': (caller, { roomId, ply }) =>
        answer(caller, roomId, (match, seat) =>
          acceptTakeBack(match, seat, ply ?? match.moves.length, now()),
        ),
      'decline-take-back': (caller, { roomId }) => answer(caller, roomId, declineTakeBack),

      async react(caller, { roomId, reaction }) {
        const match = requireMatch(await lookUps.own(caller, roomId));
        if (match.status === 'finished') throw new Refusal('room_finished');
        if (match.status === 'waiting' || !isOnline(match)) throw new Refusal('invalid_move');
        await throttle.take([REACTIONS, caller.userId]);
        const seat = seatOf(match, caller.userId);
        const sent = { roomId, color: games[match.gameType].colors[seat]!, reaction };
        for (const { userId } of peopleIn(match).filter((each) => isSitting(match, each.userId))) {
          const isWelcome = userId === caller.userId || (await mayMeet(db, caller.userId, userId));
          if (isWelcome) hub.tell(userId, 'reaction', sent);
        }
        return {};
      },
    },
  };
}
