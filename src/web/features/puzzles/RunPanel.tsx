import { Timer } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import type { RunState } from '../../../protocol/http';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useSender } from '../../lib/use-sender';
import { Loading, Spinner } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { toast } from '../../ui/toasts';
import { BoardPanel, FailedPanel } from './Panels';
import { Run } from './Run';

interface Loaded {
  /** A run that was over before the page opened is not shown again. */
  run?: RunState;
  best: number;
  /** The run's `timeLeft` counts from here, on the `performance.now()` clock. */
  since: number;
}

/** The run is read afresh, and never from the cache, because its clock would be wrong. */
export default function RunPanel({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { send } = useSender();
  const [loaded, setLoaded] = useState<Loaded>();
  const [error, setError] = useState<unknown>();
  const [isStarting, setStarting] = useState(false);

  const load = (): Promise<void> =>
    call('GET /puzzle-run', { query: { gameType } }).then(
      ({ run }) =>
        setLoaded({
          run: run && !run.isOver ? run : undefined,
          best: run?.best ?? 0,
          since: performance.now(),
        }),
      setError,
    );
  const onOpened = useEffectEvent(load);
  useEffect(() => void onOpened(), []);

  async function start(): Promise<void> {
    if (isStarting) return;
    setStarting(true);
    try {
      const run = await send('POST /puzzle-run', { query: { gameType } });
      window.scrollTo(0, 0);
      setLoaded({ run, best: run.best, since: performance.now() });
    } catch (failure) {
      toast(describeFailure(t, failure, t('common:crash')).join(' '), 'bad');
    }
    setStarting(false);
  }

  if (!loaded) return error ? <FailedPanel error={error} onRetry={load} /> : <Loading />;
  const { run, best, since } = loaded;
  return (
    <BoardPanel gameType={gameType}>
      {run ? (
        <Run
          key={run.id}
          {...{ gameType, run, since, isStarting }}
          onAgain={() => void start()}
          onReplaced={() => void load()}
        />
      ) : (
        <Message
          isPage
          Icon={Timer}
          title={t('run.title')}
          text={`${t('run.rules')} ${best > 0 ? t('run.best', { best }) : ''}`}
        >
          <button type="button" className="btn btn-primary" onClick={() => void start()}>
            {t('run.start')}
            {isStarting && <Spinner />}
          </button>
        </Message>
      )}
    </BoardPanel>
  );
}
