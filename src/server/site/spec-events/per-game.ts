// This file handles the fields and events that the API spells differently for Connect 4 and XO.
import { games, isGameType } from '../../../games';
import type { GameType } from '../../../games';
import { LEVELS } from '../../../games/game';
import type { Level, Seat } from '../../../games/game';
import { SIZE } from '../../../games/xo/rules';
import type { EventParsed } from '../../../protocol/socket';
import { moverIn, winningSeat } from '../../matches';
import type { Match } from '../../matches';
import { Refusal } from '../../platform/errors';
import type { Message } from '../../platform/sockets/packets';

export function moveInPayload(
  gameType: GameType,
  { move, column, row, col }: EventParsed<'make-move'>,
): unknown {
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

export function perGameMessages(match: Match, seat: Seat, afterMove: boolean): Message[] {
  const { id: roomId, gameType, reason } = match;
  const messages: Message[] = [];
  if (gameType === 'xo' && afterMove) {
    const { colors } = games.xo;
    const winner = winningSeat(match);
    const move = {
      roomId,
      updatedBoard: match.position,
      nextTurn: colors[moverIn(match)]!,
      winnerSymbol: winner === null ? null : colors[winner]!,
      pointsAwarded: match.awards[seat]?.points ?? 0,
    };
    messages.push(['move-made', move]);
  }
  const { leaver = seat } = match.timing;
  const opponent = leaver !== seat && match.players[leaver];
  if (reason && opponent) {
    const leave = { roomId, userId: opponent.id, reason, message: 'Your opponent left the game.' };
    messages.push([gameType === 'xo' ? 'opponent-left' : 'player-left', leave]);
  }
  return messages;
}
