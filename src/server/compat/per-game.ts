// The fields and events that the API spells differently for Connect 4 and XO. Nothing else branches on a game's name.
import { isGameType } from '../../games';
import type { GameType } from '../../games';
import { LEVELS } from '../../games/game';
import type { Level } from '../../games/game';
import { SIZE } from '../../games/xo/rules';
import type { RoomState } from '../../protocol/room';
import type { EventParsed } from '../../protocol/socket';
import { Refusal } from '../platform/errors';
import type { Message } from '../platform/sockets/hub';

export function moveIn(gameType: GameType, { move, column, row, col }: EventParsed<'make-move'>): unknown {
  if (gameType === 'connect4' && column !== undefined) return column;
  if (gameType === 'xo' && row !== undefined && col !== undefined) {
    return col >= 0 && col < SIZE ? row * SIZE + col : null;
  }
  if (move === undefined) throw new Refusal('invalid_payload');
  return move;
}

/** Reads `xo-hard`, `connect4-online`, or a bare `xo`, which is online too. */
export function readGameId(gameId: string): { gameType: GameType; level: Level | null } | null {
  const [gameType, mode = 'online', extra] = gameId.split('-');
  const level = LEVELS.find((each) => each === mode) ?? null;
  return isGameType(gameType) && extra === undefined && (level || mode === 'online')
    ? { gameType, level }
    : null;
}

export function perGameMessages(state: RoomState, afterMove: boolean, opponentLeft: boolean): Message[] {
  const { roomId, gameType, reason, opponentId } = state;
  const messages: Message[] = [];
  if (gameType === 'xo' && afterMove) {
    const { board: updatedBoard, currentTurn: nextTurn, winnerColor: winnerSymbol, award } = state;
    messages.push([
      'move-made',
      { roomId, updatedBoard, nextTurn, winnerSymbol, pointsAwarded: award?.points ?? 0 },
    ]);
  }
  if (opponentLeft && reason && opponentId) {
    const leave = { roomId, userId: opponentId, reason, message: 'Your opponent left the game.' };
    messages.push([gameType === 'xo' ? 'opponent-left' : 'player-left', leave]);
  }
  return messages;
}
