import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import type { RoomState } from '../../../protocol/room';
import { call } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { useNavigationState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useDelay } from '../../lib/timers';
import { Notice } from '../../ui/Notice';
import { AwardNote, pointsWon } from './AwardNote';
import { describeResult } from './result-text';
import { ResultDialog } from './ResultDialog';

const ON_SHOW = 3 * SECOND;

/** It leads back to the standings by itself, where the next game will be found. */
export function TournamentResult({
  state,
  wasFoundOver,
}: {
  state: RoomState;
  wasFoundOver: boolean;
}): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const goBack = (): void => navigate(`/tournaments/${state.tournament?.id}`, { replace: true });
  const { id, isOver } = state.tournament!;
  // A player who was seated from this tab has its game in their navigation state. Anyone else came to see the result.
  const cameByLink = useNavigationState().gameType === undefined;
  useDelay(wasFoundOver && cameByLink ? null : ON_SHOW, goBack);
  // The standings say whether it worked.
  const sitOut = (): void =>
    void call('POST /tournaments/:id/sit-out', { params: { id } }).then(goBack, goBack);
  const more = isOver ? (
    <p className="text-sm font-bold">{t('tournament.over')}</p>
  ) : (
    <button type="button" className="link justify-center text-sm" onClick={sitOut}>
      {t('tournament.sitOut')}
    </button>
  );
  return (
    <ResultDialog
      {...describeResult(t, state, wasFoundOver)}
      prize={pointsWon(state.award)}
      again={{ label: t('tournament.back'), Icon: <Medal />, onClick: goBack }}
      more={more}
    >
      {state.award && <AwardNote award={state.award} />}
    </ResultDialog>
  );
}

/** Says, beside a game that is still on, that its tournament has ended. */
export function TournamentOver({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('games');
  const standings = (
    <Link to={`/tournaments/${id}`} className="link text-sm">
      {t('tournament.back')}
    </Link>
  );
  return (
    <Notice tone="info" action={standings}>
      {t('tournament.over')}
    </Notice>
  );
}
