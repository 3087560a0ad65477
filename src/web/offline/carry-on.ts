import type { Game } from '../../games/game';
import { usualStart } from '../../games/moves';
import type { RoomState } from '../../protocol/room';
import { noteCarriedOn, wasCarriedOn } from '../lib/carried-on';
import { forgetSeen, lastSeen } from '../match/last-seen';
import { keepOfflineGame } from '../match/offline-games';
import type { OfflineGame } from '../match/offline-games';
import { seatWith } from '../table/played';
import type { PlayedFrom } from '../table/played';
import { engine } from './engine';
import { runInWorker } from './worker-client';

type Line = Pick<OfflineGame, 'start' | 'moves' | 'earlier'>;

/** The server does not send a start that was dealt, or secret moves, so such a game goes on from the position on show. */
async function lineOf(
  game: Game,
  { gameType, roomId }: RoomState,
  { start, moves, position }: PlayedFrom,
): Promise<Line> {
  if (!game.startVaries && !game.view) return { start: start ?? usualStart(game), moves: [...moves] };
  if (!game.view) return { start: position, moves: [] };
  const kept = lastSeen(gameType);
  const earlier = kept?.state.roomId === roomId ? kept.positions.slice(0, -1) : [];
  return {
    start: await runInWorker({ to: 'fillIn', gameType, seen: [...earlier, position] }),
    moves: [],
    earlier,
  };
}

/**
 * Makes a computer game that the server was keeping this browser's offline game. If its opponent cannot play here, this
 * rejects with an `EngineRefusal`, and nothing has changed.
 */
export async function carryOnOffline(game: Game, state: RoomState, played: PlayedFrom): Promise<void> {
  const { gameType, roomId, options, myColor } = state;
  const [opponent, seat] = [state.opponent!, seatWith(gameType, myColor)];
  // Another tab has carried it on already, and may have played further.
  if (wasCarriedOn(roomId)) return;
  const line = await lineOf(game, state, played);
  if (!game.outcome(played.position))
    await engine.askBot({ to: 'choose', gameType, opponent, position: played.position, past: [] });
  keepOfflineGame(gameType, {
    ...line,
    options,
    opponent,
    seat,
    stage: played.movers.includes(seat) ? 'underway' : 'new',
    assisted: state.assisted ?? (state.kind === 'practice' || undefined),
  });
  noteCarriedOn({ roomId, userId: state.players[myColor]! });
  forgetSeen(gameType);
}
