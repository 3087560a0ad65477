import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { games } from '../../../games';
import { findLegalMove, playOn } from '../../../games/moves';
import type { Played } from '../../../games/moves';
import type { RoomState } from '../../../protocol/room';
import { request, useConnection } from '../../lib/socket';
import { playedOf, seatWith } from '../../table/played';
import { showDialog } from '../../ui/dialogs';
import { toast } from '../../ui/toasts';

interface OwnMove {
  /** With your unconfirmed move already on the board, unless only the server knows what it does. */
  played: Played;
  pendingMove?: unknown;
  legalMoves: unknown[];
  play: (move: unknown) => void;
}

/**
 * Your move shows at once and is taken back if refused. The board stays locked until the server has it,
 * and it carries its ply, so no run of taps can ever become two moves.
 */
export function useOwnMove(state: RoomState, onOutOfStep: () => void): OwnMove {
  const { t } = useTranslation('games');
  const isConnected = useConnection() === 'connected';
  const [pending, setPending] = useState<{ move: unknown; ply: number } | null>(null);
  const game = games[state.gameType];
  const played = playedOf(state);
  const { position } = played;
  const isMyTurn = state.status === 'playing' && state.currentTurn === state.myColor;
  const unconfirmed = isMyTurn && pending?.ply === state.ply ? pending : null;

  async function send(move: unknown): Promise<void> {
    const { roomId, ply } = state;
    setPending({ move, ply });
    const answer = await request('make-move', { roomId, move, ply });
    if (answer.success) return;
    setPending(null);
    if (
      state.kind === 'computer' &&
      answer.error === 'unavailable' &&
      !game.conceal &&
      game.outcome(game.play(position, move))?.winner === seatWith(state.gameType, state.myColor)
    ) {
      void showDialog({
        tone: 'bad',
        title: t('alert.gameSession.errorTitle'),
        text: t('alert.gameSession.errorText'),
      });
    } else {
      toast(t([`refusals.${answer.error}`, 'onlineGame.invalid_move']), 'bad');
    }
    onOutOfStep();
  }

  function play(wanted: unknown): void {
    if (state.status !== 'playing' || unconfirmed) return;
    if (!isConnected) return toast(t('refusals.offline'), 'bad');
    if (!isMyTurn) return state.level ? undefined : toast(t('onlineGame.opponent_turn_message'), 'info');
    const move = findLegalMove(game, position, wanted);
    if (move !== undefined) void send(move);
  }

  if (!unconfirmed)
    return { played, legalMoves: isMyTurn && isConnected ? game.legalMoves(position) : [], play };
  return game.conceal
    ? { played, pendingMove: unconfirmed.move, legalMoves: [], play }
    : { played: playOn(game, played, unconfirmed.move), legalMoves: [], play };
}
