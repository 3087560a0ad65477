import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { SECOND } from '../../../protocol/constants';
import type { RoomState } from '../../../protocol/room';
import { useDelay } from '../../lib/timers';
import { AwardNote } from './AwardNote';
import { describeResult } from './result-words';
import { ResultDialog } from './ResultDialog';

const ON_SHOW = 4 * SECOND;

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
  const goBack = (): void => void navigate(`/tournaments/${state.tournament?.id}`, { replace: true });
  useDelay(ON_SHOW, goBack);
  return (
    <ResultDialog
      {...describeResult(t, state, wasFoundOver)}
      again={{ label: t('tournament.back'), Icon: <Medal />, onClick: goBack }}
    >
      {state.award && <AwardNote award={state.award} />}
    </ResultDialog>
  );
}
