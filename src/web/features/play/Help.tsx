import { Lightbulb, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { useIsStillHere } from '../../lib/page-visit';
import type { MatchSession, MatchState } from '../../match/session';
import { useConfirmHelp } from '../../table/confirm-help';
import { playedOf, seatWith } from '../../table/played';
import { refusalKey } from '../../table/refusal-key';
import { Spinner } from '../../ui/Loading';
import { confirmAction } from '../../ui/dialogs';
import { toast } from '../../ui/toasts';

export interface Hint {
  move: unknown;
  ply: number;
  takeBacks?: number;
}

/** A hint and a take-back, against the computer. The session says when either would cost the win its worth, and the player is then asked. */
export function Help({
  session,
  state,
  canAsk,
  onHint,
}: {
  session: MatchSession;
  state: MatchState;
  canAsk: boolean;
  onHint: (hint: Hint) => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const isStillHere = useIsStillHere();
  const confirmPoints = useConfirmHelp();
  const [asking, setAsking] = useState<'hint' | 'takeBack' | null>(null);
  const { gameType, ply, takeBacks } = state;
  const { position, movers } = playedOf(state);

  function confirmHelp(): Promise<boolean> {
    if (!state.isOffline) return confirmPoints();
    const question = {
      title: t('offline.helpTitle'),
      text: t('offline.helpText'),
      confirm: t('offline.helpConfirm'),
    };
    return confirmAction({ tone: 'info', isDangerous: true, ...question });
  }

  async function hint(unlessScoring: boolean): Promise<string | null> {
    const answer = await session.hint!(unlessScoring);
    if (!answer.success) return answer.error;
    if (answer.ply !== ply || !isStillHere()) return null;
    onHint({ move: answer.move, ply, takeBacks });
    // On a phone, reaching this button may have scrolled the top of the board away.
    window.scrollTo(0, 0);
    announce(t('help.hintIs', { move: kitOf(gameType).sayMove(t, answer.move, position) }));
    return null;
  }

  async function takeBack(unlessScoring: boolean): Promise<string | null> {
    const answer = await session.takeBack(unlessScoring);
    if (!answer.success) return answer.error;
    announce(t('help.takenBack'));
    return null;
  }

  async function ask(what: 'hint' | 'takeBack'): Promise<void> {
    const send = what === 'hint' ? hint : takeBack;
    setAsking(what);
    let error = await send(true);
    if (error === 'scored_game_open') error = (await confirmHelp()) ? await send(false) : null;
    if (error && isStillHere()) toast(t([refusalKey(error), 'common:errors.NETWORK']), 'bad');
    setAsking(null);
  }

  const buttons = [
    ['hint', Lightbulb, canAsk],
    ['takeBack', Undo2, canAsk && movers.includes(seatWith(gameType, state.myColor))],
  ] as const;
  // Undoing a move would roll the dice again, so a game with dice has only the hint.
  return buttons.slice(0, rulesOf(gameType).chanceMove ? 1 : undefined).map(([what, Icon, isAllowed]) => (
    <button
      key={what}
      type="button"
      title={t(`help.${what}`)}
      aria-label={t(`help.${what}`)}
      aria-disabled={!isAllowed}
      className="btn btn-icon grow-0!"
      onClick={({ detail: clicks }) => {
        // The second click of a double click must not ask again.
        if (isAllowed && !asking && clicks < 2) void ask(what);
      }}
    >
      {asking === what ? <Spinner /> : <Icon />}
    </button>
  ));
}
