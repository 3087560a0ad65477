// These pure functions decide who sits where in the game that follows a table's, or one that watchers asked to join.
import type { Level, Seat } from '../../../games/game';
import { emptySeatIn, isSitting, resultFor, seriesOf } from '../../matches';
import type { Match } from '../../matches';

/** A place with neither a user nor a bot is free for anyone who has the room's link. */
export interface Place {
  userId: string | null;
  bot: Level | null;
  wins: number;
}

/**
 * Those who waited take the seats that nobody is in, then the computer's, then those of the losers from the last up.
 * Whoever gives up a seat goes to the back of the queue. After a draw or no result, one player stays.
 */
export function lineUpAfter(last: Match, waiting: readonly string[]): { places: Place[]; queue: string[] } {
  const { wins } = seriesOf(last);
  const places = last.players.map((player, seat): Place => {
    const userId = player && isSitting(last, player.id) ? player.id : null;
    return { userId, bot: last.bots[seat]!, wins: wins[seat]! };
  });
  const worstFirst = [...places.keys()].sort((a, b) => (last.places?.[b] ?? 0) - (last.places?.[a] ?? 0));
  const people = worstFirst.filter((seat) => places[seat]!.userId);
  const losers = people.filter((seat) => resultFor(last, seat) !== 'win');
  const onOffer = [
    ...worstFirst.filter((seat) => !places[seat]!.userId && !places[seat]!.bot),
    ...worstFirst.filter((seat) => places[seat]!.bot),
    ...losers.slice(0, Math.max(0, people.length - 1)),
  ];
  const queue = waiting.slice(onOffer.length);
  for (const [turn, userId] of waiting.slice(0, onOffer.length).entries()) {
    const seat = onOffer[turn]!;
    const stoodUp = places[seat]!.userId;
    if (stoodUp) queue.push(stoodUp);
    places[seat] = { userId, bot: null, wins: 0 };
  }
  return { places, queue };
}

/** A player gets the seat that is kept for them, or else one that is kept for nobody if there is any. */
export function seatFor(room: Match, userId: string): Seat {
  const { players, bots, terms } = room;
  const keptFor = (id: string | null): Seat | undefined =>
    [...players.keys()].find(
      (seat) => !players[seat] && !bots[seat] && terms.expected?.[seat]?.userId === id,
    );
  return keptFor(userId) ?? keptFor(null) ?? emptySeatIn(room)!;
}

/** A person's wins follow them to whichever seat they take. The computer keeps those of its seat. */
export const winsCarriedTo = (
  { terms: { expected = [] }, bots }: Match,
  players: Match['players'],
): number[] =>
  players.map((player, seat) => {
    const before = player
      ? expected.find(({ userId }) => userId === player.id)
      : bots[seat] && expected[seat];
    return before?.wins ?? 0;
  });
