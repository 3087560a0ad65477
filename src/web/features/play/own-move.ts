import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { findLegalMove, playOn, sameJson } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import type { RoomState } from '../../../protocol/room';
import { rulesOf } from '../../boards';
import { useIsStillHere } from '../../lib/page-visit';
import { actInRoom, useConnection } from '../../lib/socket';
import { playSound } from '../../lib/sound';
import { useConfirmHelp } from '../../table/confirm-help';
import { playedOf, seatWith } from '../../table/played';
import type { PlayedFrom } from '../../table/played';
import { useNews } from '../../ui/late-news';
import { toast } from '../../ui/toasts';
import type { Notices } from './board-notice';

interface OwnMove {
  /** With your unconfirmed move already on the board, unless only the server knows what it does. */
  played: PlayedFrom;
  pendingMoves?: unknown[];
  legalMoves: unknown[];
  play: (move: unknown) => void;
}

interface Pending {
  move: unknown;
  ply: number;
  /** In a game with secrets, a tap made meanwhile. It is played if the turn turns out to go on. */
  next?: unknown;
}

/**
 * Your move shows at once and is taken back if refused. The board stays locked until the server has it,
 * and it carries its ply, so no run of taps can ever reach into another turn.
 */
export function useOwnMove(state: RoomState, notices: Notices, onOutOfStep: () => void): OwnMove {
  const { t } = useTranslation('games');
  const isStillHere = useIsStillHere();
  const { tell } = useNews(t(`common:gameNames.${state.gameType}`));
  const confirmHelp = useConfirmHelp();
  const isConnected = useConnection() === 'connected';
  const [pending, setPending] = useState<Pending | null>(null);
  // After a take-back, an old move's ply comes round again.
  const [takeBacks, setTakeBacks] = useState(state.takeBacks);
  if (takeBacks !== state.takeBacks) {
    setTakeBacks(state.takeBacks);
    setPending(null);
  }
  const game = rulesOf(state.gameType);
  const played = playedOf(state);
  const { position } = played;
  const isMyTurn = state.status === 'playing' && state.currentTurn === state.myColor;
  const unconfirmed = isMyTurn && pending?.ply === state.ply ? pending : null;

  function explain(error: string, move: unknown): void {
    const wouldHaveWon =
      !game.view &&
      winnerOf(game.outcome(game.play(position, move))) === seatWith(state.gameType, state.myColor);
    if (state.kind === 'computer' && error === 'unavailable' && wouldHaveWon) {
      const words = { title: t('alert.gameSession.errorTitle'), text: t('alert.gameSession.errorText') };
      tell({ tone: 'bad', ...words });
    } else if (error === 'lost') {
      notices.tell({ text: t('onlineGame.move_lost'), isRefusal: true, ply: state.ply });
      playSound('alert');
    } else {
      notices.tell({ text: t([`refusals.${error}`, 'onlineGame.invalid_move']), isRefusal: true });
    }
  }

  async function send(move: unknown, unlessScoring = state.retryOf && true): Promise<void> {
    const { roomId, ply } = state;
    setPending({ move, ply });
    notices.dropRefusal();
    const answer = await actInRoom(
      'make-move',
      { roomId, move, ply, unlessScoring },
      (after) => after.ply > ply || after.status === 'finished',
    );
    if (answer.success) return;
    setPending(null);
    if (answer.error === 'scored_game_open') return (await confirmHelp()) ? send(move, false) : undefined;
    explain(answer.error, move);
    if (isStillHere()) onOutOfStep();
  }

  function play(wanted: unknown): void {
    if (state.status !== 'playing') return;
    const move = findLegalMove(game, position, wanted);
    if (unconfirmed) {
      if (game.view && !sameJson(move, unconfirmed.move))
        setPending({ ...unconfirmed, next: unconfirmed.next ?? move });
      return;
    }
    if (!isConnected) return notices.tell({ text: t('refusals.offline'), isRefusal: true });
    if (!isMyTurn) return state.level ? undefined : toast(t('onlineGame.opponent_turn_message'), 'info');
    if (move !== undefined) void send(move);
  }

  const playNext = useEffectEvent(() => {
    if (isMyTurn && pending?.next !== undefined && pending.ply + 1 === state.ply) play(pending.next);
  });
  useEffect(() => queueMicrotask(playNext), [state.ply]);

  if (!unconfirmed)
    return { played, legalMoves: isMyTurn && isConnected ? game.legalMoves(position) : [], play };
  return game.view
    ? { played, pendingMoves: [unconfirmed.move, unconfirmed.next], legalMoves: [], play }
    : { played: { ...played, ...playOn(game, played, unconfirmed.move) }, legalMoves: [], play };
}
