import { CircleStop, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import type { Actions } from '../../tournaments/use-actions';
import { confirmAction } from '../../ui/dialogs';
import { SteadyButton } from '../../ui/SteadyButton';

/** The host uses these buttons to start, pause and end the tournament. */
export function HostButtons({
  tournament: { id, status, gamesOn, format },
  actions,
}: {
  tournament: TournamentView;
  actions: Actions;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  const isRunning = status === 'running';
  const ending = status === 'waiting' ? 'cancel' : 'end';

  function ask(action: 'start' | 'pause' | 'end'): void {
    if (actions.isBusy) return;
    void actions.run((send) => send(`POST /tournaments/:id/${action}`, { params: { id } }));
  }

  async function end(): Promise<void> {
    const question = {
      title: t(`${ending}.title`),
      text: t(`${ending}.text`, { context: format }),
      confirm: t(`${ending}.confirm`),
    };
    if (await confirmAction({ tone: 'bad', isDangerous: true, ...question })) ask('end');
  }

  return (
    <>
      <SteadyButton
        meaning={status}
        aria-disabled={actions.isBusy}
        className={`btn grow ${isRunning ? '' : 'btn-primary'}`}
        onClick={() => ask(isRunning ? 'pause' : 'start')}
      >
        {isRunning ? <Pause /> : <Play className="rtl:-scale-x-100" />}
        {t(`host.${status}`)}
      </SteadyButton>
      <button type="button" className="btn" onClick={() => void end()}>
        <CircleStop />
        {t(`${ending}.action`)}
      </button>
      {status === 'paused' && gamesOn > 0 && (
        <p role="status" className="order-first w-full text-sm text-muted">
          {t('host.gamesGoOn')}
        </p>
      )}
    </>
  );
}
