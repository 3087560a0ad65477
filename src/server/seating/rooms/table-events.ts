// These events arrange a table before it starts, take a seat back from the computer, and queue for the next game.
import { games } from '../../../games';
import { levelsOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { MINUTE } from '../../../protocol/constants';
import { allowComputer, hasSeat, leave, requireMatch, seatOf, takeSeatBack } from '../../matches';
import type { Live, Match, Matches } from '../../matches';
import type { Core } from '../../platform/core';
import { Refusal } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import type { NextGame } from './next-game';
import type { Rooms } from './rooms';

/** Each of these changes is sent to everyone at the table. */
const REARRANGING: Limit = { name: 'rearrange', max: 30, windowMs: MINUTE };

function requireWaiting({ status }: Match): void {
  if (status !== 'waiting') throw new Refusal(status === 'finished' ? 'room_finished' : 'stale_move');
}

function requireHost(room: Match, userId: string): void {
  if (seatOf(room, userId) !== 0) throw new Refusal('not_host');
}

/** The host keeps the first seat, so people choose their partners by where they sit. */
function changeSeat(room: Match, from: Seat, to: Seat): Match {
  const { players, bots, timing } = room;
  if (from === to) return room;
  requireWaiting(room);
  if (from === 0 || to < 0 || to >= players.length) throw new Refusal('invalid_move');
  if (players[to] || bots[to]) throw new Refusal('room_full');
  const moved = <T>(list: readonly (T | null)[]): (T | null)[] => list.with(to, list[from]!).with(from, null);
  return { ...room, players: moved(players), timing: { ...timing, awaySince: moved(timing.awaySince) } };
}

export function tableEvents(
  { db, throttle, now }: Core,
  { store, lookUps }: Matches,
  live: Live,
  { rooms, nextGame }: { rooms: Rooms; nextGame: NextGame },
): NonNullable<Feature['events']> {
  return {
    async 'choose-seat'(caller, { roomId, color }) {
      const { gameType } = requireMatch(await lookUps.own(caller, roomId));
      await throttle.take([REARRANGING, caller.userId]);
      const to = games[gameType].colors.indexOf(color);
      await store.change(roomId, (room) => changeSeat(room, seatOf(room, caller.userId), to));
      return {};
    },

    async 'remove-player'(caller, { roomId, playerId }) {
      requireMatch(await lookUps.own(caller, roomId));
      await store.change(roomId, (room) => {
        requireWaiting(room);
        requireHost(room, caller.userId);
        if (playerId === caller.userId) throw new Refusal('invalid_move');
        if (!hasSeat(room, playerId)) return room;
        const removed = [...(room.terms.removed ?? []), playerId];
        return { ...leave(room, seatOf(room, playerId), now()), terms: { ...room.terms, removed } };
      });
      return {};
    },

    async 'fill-seats'(caller, { roomId, difficulty = 'medium' }) {
      const { gameType, terms, pace } = requireMatch(await lookUps.own(caller, roomId));
      const game = games[gameType];
      if (!levelsOf(game).includes(difficulty)) throw new Refusal('invalid_payload');
      if (game.colors.length === 2 || pace === 'days' || terms.invitee) throw new Refusal('invalid_move');
      return live.seat(caller, { gameType, options: terms.options }, async (tx, start) => {
        const room = await store.lock(tx, roomId);
        // The request may be a repeat, or the last person may have come just before it.
        if (room.status === 'playing') return room;
        requireWaiting(room);
        requireHost(room, caller.userId);
        // Others may be searching too, so the queue decides who sits at this table.
        if (room.source === 'random' && room.players.length > 2)
          return store.save(tx, room, allowComputer(room));
        const bots = room.players.map((player, seat) => (player ? null : (room.bots[seat] ?? difficulty)));
        return rooms.fill(tx, room, { players: room.players, bots }, start);
      });
    },

    async 'take-seat-back'(caller, { roomId }) {
      await live.follow(caller, requireMatch(await lookUps.own(caller, roomId)));
      await store.change(roomId, (match) => takeSeatBack(match, seatOf(match, caller.userId), now()));
      return {};
    },

    async 'play-next'(caller, { roomId, withdraw }) {
      requireMatch(await lookUps.any(caller, roomId));
      await throttle.take([REARRANGING, caller.userId]);
      if (withdraw) await nextGame.leaveQueue(caller.userId, roomId);
      else await db.transaction((tx) => nextGame.joinQueue(tx, caller.userId, roomId));
      return {};
    },
  };
}
