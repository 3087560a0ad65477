import { CircleCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { CallReply } from '../../../protocol/http';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { WithKit } from '../../table/WithKit';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { useMistakeInHand } from './mistake-in-hand';
import { OwnMistake } from './OwnMistake';

/**
 * The mistake is not in the query cache, because a refetch after a wrong try would replace it with the next
 * one.
 */
export default function MistakesPage(): ReactNode {
  const { t } = useTranslation('learn');
  const inHand = useMistakeInHand();
  const [known, setKnown] = useState<{ next?: CallReply<'GET /mistakes'>; error?: unknown }>(() => ({
    next: inHand.read(),
  }));
  const { next, error } = known;
  const isWanted = !error && (!next || next.isWorking);
  useEffect(() => {
    if (!isWanted) return;
    let isShown = true;
    call('GET /mistakes').then(
      (answer) => isShown && setKnown({ next: answer }),
      (failure: unknown) => isShown && setKnown({ error: failure }),
    );
    return () => {
      isShown = false;
    };
  }, [known, isWanted]);

  function askAgain(): void {
    inHand.keep(undefined);
    setKnown({});
  }

  if (error)
    return (
      <PageFrame isNarrow title={t('layout:pages.mistakes.title')}>
        <LoadFailed text={describeFailure(t, error, t('common:crash')).join(' ')} onRetry={askAgain} />
      </PageFrame>
    );
  if (!next || next.isWorking) return <Loading text={t('mistakes.working')} />;
  if (next.mistake)
    return (
      <WithKit gameType={next.mistake.gameType}>
        <OwnMistake mistake={next.mistake} left={next.left} onNext={askAgain} />
      </WithKit>
    );
  const state = next.left > 0 ? 'resting' : 'none';
  return (
    <Message
      isPage
      Icon={CircleCheck}
      title={t(`mistakes.${state}.title`)}
      text={t(`mistakes.${state}.text`)}
    >
      <Link to="/games" className="btn btn-primary">
        {t('mistakes.play')}
      </Link>
    </Message>
  );
}
