// These events are what players do at the board: moves, offers of a draw and reactions.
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
import { isSitting } from '../table';
import type { Core } from '../../platform/core';
import { Refusal } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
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
  return {
    events: {
      async 'make-move'(caller, payload) {
        const { userId } = caller;
        let match = requireMatch(await lookUps.own(caller, payload.roomId, { mayBeStale: true }));
        const move = moveIn(match.gameType, payload);
        if (isOnline(match)) {
          if (timekeeper.isBehind(match)) await timekeeper.settleFor(match);
          match = await live.follow(caller, match);
        } else {
          await beforeSoloMove(userId, match, move, payload.unlessScoring);
        }
        const ownSeat = (current: Match): Seat => {
          if (!isSitting(current, userId)) throw new Refusal('room_not_found');
          return seatOf(current, userId);
        };
        match = await store.play(match, ownSeat, move, payload.ply);
        return { ply: match.moves.length, accepted: games[match.gameType].wasAccepted?.(match.position) };
      },

      async 'offer-draw'(caller, { roomId }) {
        // A draw must not be agreed after a clock has run out.
        const known = requireMatch(await lookUps.own(caller, roomId));
        if (timekeeper.isBehind(known)) await timekeeper.settleFor(known);
        await store.change(roomId, (match) => offerDraw(match, seatOf(match, caller.userId), now()));
        return {};
      },

      async 'decline-draw'(caller, { roomId }) {
        requireMatch(await lookUps.own(caller, roomId));
        await store.change(roomId, (match) => declineDraw(match, seatOf(match, caller.userId)));
        return {};
      },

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
