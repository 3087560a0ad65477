import { games } from '../../games';
import type { Seat } from '../../games/game';
import type { Core } from '../platform/core';
import { encode, encodeMerged } from '../platform/sockets/packets';
import type { Message } from '../platform/sockets/packets';
import type { Delivery, Stamp } from '../platform/sockets/hub';
import { isOnline, peopleIn, winningSeat } from './match';
import type { Match } from './match';
import { shownTo } from './names';
import { isSitting, isTable, standInFor } from './table';
import { detailOf, isOnlyAMove, movedView, seatView, sharedView } from './view';

/** Gives the events that some clients expect beside an online match's state. */
export type ExtraMessages = (match: Match, seat: Seat, afterMove: boolean) => Message[];

/** Only live matches are stamped, so one that has become a match over days counts as over. */
export const stampOf = ({ id, version, status, pace }: Match): Stamp => ({
  roomId: id,
  version,
  isOver: status === 'finished' || pace === 'days',
});

/** For someone who no longer sits in a match, it is over. */
export const seatLost = (match: Match): Delivery => ({
  // This replaces any state that is being held back. With no version, it is not one that a move can follow.
  state: { roomId: match.id, version: 0, whole: [encode(['seat-lost', { roomId: match.id }])] },
  stamp: { ...stampOf(match), isOver: true },
});

function gameOver(match: Match, seat: Seat): Message[] {
  const { id: roomId, gameType, reason, awards } = match;
  if (!reason || reason === 'cancelled') return [];
  const winner = winningSeat(match);
  const winnerColor = winner === null ? null : games[gameType].colors[winner]!;
  const { points: pointsAwarded = 0, limitReached = false } = awards[seat] ?? {};
  return [
    ['game-over', { roomId, winnerColor, reason, detail: detailOf(match), pointsAwarded, limitReached }],
  ];
}

/** Tells players of committed changes. */
export class Announcer {
  constructor(
    private readonly core: Core,
    private readonly extraMessages: ExtraMessages,
  ) {}

  announce(before: Match | null, match: Match): void {
    // An ending is told once, and those who wait are told only of who sits down, leaves or moves.
    const hasRoomChanged =
      before?.players !== match.players ||
      before.moves !== match.moves ||
      before.terms.allowComputer !== match.terms.allowComputer;
    const isNews = match.status === 'playing' || (match.status === 'waiting' && hasRoomChanged);
    if (before?.status === match.status && !isNews) return;
    const { hub, metrics } = this.core;
    const { invitee } = match.terms;
    if (invitee && before?.status === 'waiting' && match.status !== 'waiting')
      hub.tell(invitee, 'challenge-ended', { roomId: match.id });
    const afterMove = match.moves.length > (before?.moves.length ?? 0);
    if (afterMove) metrics.moves.inc();
    if (match.reason) metrics.endings.inc({ game: match.gameType, kind: match.source, reason: match.reason });
    const deliveryTo = this.deliveries(match, before);
    // A client takes any state for that of its one game, so a match over days goes only to sockets that have opened
    // it. The state in which a live match becomes one still goes to them all.
    const isForAll = (before ?? match).pace === 'live';
    match.players.forEach((player, seat) => {
      if (!player || standInFor(match, seat) === 'left') return;
      const delivery = deliveryTo(seat);
      hub.send(player.id, isForAll ? delivery : { state: delivery.state, onlyFollowersOf: match.id });
      if (match.pace === 'days') hub.tell(player.id, 'open-games-changed', { roomId: match.id });
    });
    if (before && (before.players !== match.players || isTable(match)))
      for (const { userId } of peopleIn(before))
        if (isSitting(before, userId) && !isSitting(match, userId)) hub.send(userId, seatLost(match));
  }

  /** Returns a function that gives each seat's delivery. Whatever the seats share is encoded once, and only if it is sent. */
  deliveries(match: Match, before: Match | null = null): (seat: Seat) => Delivery {
    const { core } = this;
    const afterMove = before !== null && match.moves.length > before.moves.length;
    let sharedByAll: string | undefined;
    const whole = (seat: Seat): string[] => {
      const shown = shownTo(match, match.players[seat]!.id);
      const encodeShared = (): string => JSON.stringify(sharedView(core, shown));
      const shared = shown === match ? (sharedByAll ??= encodeShared()) : encodeShared();
      const own = JSON.stringify(seatView(match, seat));
      if (!isOnline(match)) return [encodeMerged('computer-state', shared, own)];
      const others = [...this.extraMessages(match, seat, afterMove), ...gameOver(match, seat)];
      return [encodeMerged('game-state', shared, own), ...others.map(encode)];
    };

    const isMove = before !== null && isOnlyAMove(before, match);
    const stamp = isOnline(match) ? stampOf(match) : undefined;
    let moved: string | undefined;
    return (seat) => {
      if (isMove && (!moved || games[match.gameType].viewMove))
        moved = encode(['moved', movedView(core, before, match, seat)]);
      return { state: { roomId: match.id, version: match.version, moved, whole: () => whole(seat) }, stamp };
    };
  }
}
