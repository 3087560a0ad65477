import { SEATS } from '../../games/game';
import type { Core } from '../core';
import { isOnline } from './match';
import type { Match } from './match';
import { announcePerGame } from './per-game';
import { viewOf } from './view';

/** Tells each seat of a committed change. Always the whole state, so that a lost message costs nothing. */
export function announce({ hub, now, settings }: Core, before: Match | null, match: Match): void {
  if (before?.status === 'waiting' && match.status === 'waiting') return;
  for (const seat of SEATS) {
    const userId = match.players[seat]?.id;
    if (!userId) continue;
    const state = viewOf(match, seat, now(), settings.graceMs);
    if (!isOnline(match)) {
      hub.tell(userId, 'computer-state', state);
      continue;
    }
    hub.tell(userId, 'game-state', state);
    if (before) announcePerGame(hub, userId, state, before, match);
    if (state.reason && state.reason !== 'cancelled') {
      hub.tell(userId, 'game-over', {
        roomId: state.roomId,
        winnerColor: state.winnerColor,
        reason: state.reason,
        pointsAwarded: state.award?.points ?? 0,
        limitReached: state.award?.limitReached ?? false,
      });
    }
  }
}
