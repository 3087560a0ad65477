import { RotateCcw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHANCE, moverOnShow } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import type { MatchSession, MatchState } from '../../match/session';
import { sayOutcome } from '../../table/ending-text';
import { Places } from '../../table/Places';
import { seatWith, winnersOf } from '../../table/played';
import type { PlayedFrom } from '../../table/played';
import { TurnPanel } from '../../table/TurnPanel';
import { confirmAction } from '../../ui/dialogs';
import { moveHint } from './move-hint';
import { ResultDialog } from './ResultDialog';

interface Props {
  session: MatchSession;
  state: MatchState;
  played: PlayedFrom;
  turnText: string;
  nameOf: (seat: Seat) => string;
}

/** The turn or the result, for players who share one screen. */
export function SharedDevicePanel({ session, state, played, turnText, nameOf }: Props): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { gameType, ply } = state;
  const game = rulesOf(gameType);
  const nameWith = (color: string): string => nameOf(seatWith(gameType, color));

  async function undo(): Promise<void> {
    if (!(await session.takeBack()).success) return;
    const { myColor } = session.view.get().match!.state;
    announce(`${t('local.undone')} ${t('local.turn', { number: seatWith(gameType, myColor) + 1 })}`);
  }

  function playAgain(): void {
    session.restart?.();
    window.scrollTo(0, 0);
  }

  async function startOver(): Promise<void> {
    const question = {
      title: t('local.restartTitle'),
      text: t('local.restartText'),
      confirm: t('local.restart'),
    };
    if (ply === 0 || (await confirmAction({ tone: 'bad', isDangerous: true, ...question }))) playAgain();
  }

  function resultTitle(winners: string[]): string {
    if (winners.length === 0) return t('result.draw');
    if (winners.length === 1) return t('local.won', { number: seatWith(gameType, winners[0]!) + 1 });
    return t('watch.won', { name: winners.map(nameWith).join(t('common:listSeparator')) });
  }

  if (state.status === 'finished') {
    const winners = winnersOf(state);
    return (
      <ResultDialog
        title={resultTitle(winners)}
        text={sayOutcome(t, gameType, played.position, winners.length === 0)}
        sound={winners.length === 0 ? 'draw' : 'win'}
        again={{ label: t('playAgain'), Icon: <RotateCcw />, onClick: playAgain }}
        onExit={() => navigate(`/games/${gameType}`)}
      >
        <Places match={state} nameWith={nameWith} />
      </ResultDialog>
    );
  }

  const isChanceTurn = state.currentTurn === 'chance';
  const mover = moverOnShow(game, played.position);
  const tip = mover === CHANCE ? undefined : kitOf(gameType).tip?.(t, played.position, mover);
  // A secret or a roll that has been seen cannot be taken back.
  const canUndo = !game.view && !game.chanceMove;
  return (
    <TurnPanel
      gameType={gameType}
      title={turnText}
      text={tip ?? (!isChanceTurn && state.sharedDevice?.passTo === undefined && moveHint(t, gameType))}
      played={played}
    >
      {canUndo && (
        <button type="button" aria-disabled={ply === 0} className="btn btn-small" onClick={() => void undo()}>
          <Undo2 className="rtl:-scale-x-100" />
          {t('local.undo')}
        </button>
      )}
      <button
        type="button"
        aria-label={t('local.restart')}
        title={t('local.restart')}
        className={`btn ${canUndo ? 'btn-icon' : 'btn-small'}`}
        onClick={() => void startOver()}
      >
        <RotateCcw />
        {!canUndo && t('local.restart')}
      </button>
      <Link to={`/games/${gameType}`} className="btn btn-small">
        {t('exit')}
      </Link>
    </TurnPanel>
  );
}
