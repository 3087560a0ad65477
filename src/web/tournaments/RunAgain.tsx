import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TournamentSummary } from '../../protocol/http';
import { useTranslation } from '../lib/i18n';
import { useNavigate } from '../lib/page-visit';
import { Outcome } from './Outcome';
import { useActions } from './use-actions';

/** This button makes a group's next tournament, with the name and the settings of one that has finished. */
export function RunAgain({ tournament: { id, name } }: { tournament: TournamentSummary }): ReactNode {
  const { t } = useTranslation('tournaments');
  const navigate = useNavigate();
  const actions = useActions((next) => navigate(`/tournaments/${next.id}`));
  const body = { requestId: actions.sender.requestId };
  // A tournament that has lost its title was closed by an admin, or its host is suspended.
  if (!name) return null;
  return (
    <>
      <button
        type="button"
        disabled={actions.isBusy}
        className="btn"
        onClick={() =>
          void actions.run((send) => send('POST /tournaments/:id/again', { params: { id }, body }))
        }
      >
        <RotateCcw />
        {t('runAgain')}
      </button>
      <Outcome actions={actions} />
    </>
  );
}
