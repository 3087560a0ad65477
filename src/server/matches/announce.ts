import { SEATS } from '../../games/game';
import type { Seat } from '../../games/game';
import type { Core } from '../platform/core';
import type { Message, Parcel, Stamp } from '../platform/sockets/hub';
import { isOnline } from './match';
import type { Match } from './match';
import { perGameMessages } from '../compat/per-game';
import { viewOf } from './view';

export const stampOf = ({ id, version, status }: Match): Stamp => ({
  roomId: id,
  version,
  isOver: status === 'finished',
});

/** Always the whole state, so that a lost message costs nothing. */
export function parcelFor({ now, settings }: Core, match: Match, seat: Seat, afterMove: boolean): Parcel {
  const state = viewOf(match, seat, now(), settings.graceMs);
  if (!isOnline(match)) return { messages: [['computer-state', state]] };

  const messages: Message[] = [
    ['game-state', state],
    ...perGameMessages(state, afterMove, match.timing.leaver === 1 - seat),
  ];
  const { roomId, winnerColor, reason, award } = state;
  if (reason && reason !== 'cancelled') {
    messages.push([
      'game-over',
      {
        roomId,
        winnerColor,
        reason,
        pointsAwarded: award?.points ?? 0,
        limitReached: award?.limitReached ?? false,
      },
    ]);
  }
  return { messages, stamp: stampOf(match) };
}

/** Tells each seat of a committed change. */
export function announce(core: Core, before: Match | null, match: Match): void {
  if (before?.status === 'waiting' && match.status === 'waiting') return;
  const { invitee } = match.terms;
  if (invitee && before?.status === 'waiting')
    core.hub.tell(invitee, 'challenge-ended', { roomId: match.id });
  const afterMove = match.moves.length > (before?.moves.length ?? 0);
  if (afterMove) core.metrics.moves.inc();
  if (match.reason)
    core.metrics.endings.inc({ game: match.gameType, kind: match.kind, reason: match.reason });
  for (const seat of SEATS) {
    const player = match.players[seat];
    if (player) core.hub.send(player.id, parcelFor(core, match, seat, afterMove));
  }
}
