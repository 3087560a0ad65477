import { useEffect, useEffectEvent, useState } from 'react';
import { findLegalMove, playOn, sameJson } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { kitOf, rulesOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { useConnection } from '../../lib/socket';
import { playSound } from '../../lib/sound';
import { modeOf } from '../../match/session';
import type { MatchSession, MatchState } from '../../match/session';
import { useConfirmHelp } from '../../table/confirm-help';
import { isOwnTurn, playedOf, seatWith } from '../../table/played';
import type { PlayedFrom } from '../../table/played';
import { refusalKey } from '../../table/refusal-key';
import { useNews } from '../../ui/late-news';
import { toast } from '../../ui/toasts';
import type { Notices } from './board-notice';

/** In a game over days, a move stands on the board until it is confirmed. */
export interface Draft {
  confirm: () => void;
  undo: () => void;
}

interface OwnMove {
  draft?: Draft;
  /** It has your unconfirmed move on the board already, unless only the back end knows what it does. */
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
  isDraft?: true;
}

/**
 * Your move shows at once and is taken back if refused. The board stays locked until the back end has it,
 * and it carries its ply, so no run of taps can ever reach into another turn.
 */
export function useOwnMove(session: MatchSession, state: MatchState, notices: Notices): OwnMove {
  const { t } = useTranslation('games');
  const { tell } = useNews(t(`common:gameNames.${state.gameType}`));
  const confirmHelp = useConfirmHelp();
  const canSend = useConnection() === 'connected' || !session.needsConnection;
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
  const isMyTurn = isOwnTurn(state);
  const unconfirmed = isMyTurn && pending?.ply === state.ply ? pending : null;

  function explain(error: string, move: unknown): void {
    const wouldHaveWon =
      !game.view &&
      winnerOf(game.outcome(game.play(position, move))) === seatWith(state.gameType, state.myColor);
    if (state.kind === 'computer' && error === 'unavailable' && wouldHaveWon) {
      const message = { title: t('alert.gameSession.errorTitle'), text: t('alert.gameSession.errorText') };
      tell({ tone: 'bad', ...message });
    } else if (error === 'lost') {
      notices.tell({ text: t('onlineGame.move_lost'), isRefusal: true, ply: state.ply });
      playSound('alert');
    } else {
      notices.tell({ text: t([refusalKey(error), 'onlineGame.invalid_move']), isRefusal: true });
    }
  }

  async function send(move: unknown, unlessScoring = state.retryOf && true): Promise<void> {
    const { ply } = state;
    setPending({ move, ply });
    notices.dropRefusal();
    const answer = await session.move(move, ply, unlessScoring);
    if (answer.success) return;
    setPending(null);
    if (answer.error === 'scored_game_open') {
      if (await confirmHelp()) await send(move, false);
      return;
    }
    explain(answer.error, move);
    session.refresh();
  }

  function play(wanted: unknown): void {
    if (state.status !== 'playing' && !isMyTurn) return;
    const move = findLegalMove(game, position, wanted);
    if (unconfirmed && !unconfirmed.isDraft) {
      if (game.view && !sameJson(move, unconfirmed.move))
        setPending({ ...unconfirmed, next: unconfirmed.next ?? move });
      return;
    }
    if (!canSend) return notices.tell({ text: t('refusals.offline'), isRefusal: true });
    // A second tap on the same move confirms it, and a tap on another takes its place.
    // A word is traced and then sent with a button, which is its second tap already.
    const isConfirmed = game.view !== undefined || kitOf(state.gameType).confirmsMoves;
    const needsConfirming = state.pace === 'days' && !isConfirmed && !sameJson(move, unconfirmed?.move);
    if (isMyTurn && move !== undefined) {
      // A forced move is about to be made anyway, and a second copy of it would be refused.
      if (kitOf(state.gameType).offersForcedMoves && game.forcedMove?.(position) !== undefined)
        setPending({ move, ply: state.ply });
      else if (needsConfirming) setPending({ move, ply: state.ply, isDraft: true });
      else void send(move);
    }
    if (!isMyTurn && modeOf(state) === 'online') toast(t('onlineGame.opponent_turn_message'), 'info');
  }

  const playNext = useEffectEvent(() => {
    if (isMyTurn && pending?.next !== undefined && pending.ply + 1 === state.ply) play(pending.next);
  });
  useEffect(() => queueMicrotask(playNext), [state.ply]);

  if (!unconfirmed) return { played, legalMoves: isMyTurn && canSend ? game.legalMoves(position) : [], play };
  const draft = unconfirmed.isDraft && {
    confirm: () => play(unconfirmed.move),
    undo: () => setPending(null),
  };
  return game.view
    ? { played, pendingMoves: [unconfirmed.move, unconfirmed.next], legalMoves: [], play }
    : { draft, played: { ...played, ...playOn(game, played, unconfirmed.move) }, legalMoves: [], play };
}
