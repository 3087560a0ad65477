import { Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { findRoomCode } from '../../../protocol/codes';
import { SECOND } from '../../../protocol/constants';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { useCall, usePolledCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { GameCardList } from '../../table/GameCard';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';

const REFRESH = 10 * SECOND;

function NobodyPlaying(): ReactNode {
  const { t } = useTranslation('games');
  const { data: recent, isError } = useCall('GET /recent-games');
  if (!recent && !isError) return <ListLoading />;
  if (recent?.length)
    return (
      <section>
        <h2 className="text-xl">{t('watch.emptyTitle')}</h2>
        <p className="mt-1 mb-3 text-muted">{t('watch.recent')}</p>
        <GameCardList list={recent} />
      </section>
    );
  return (
    <div className="card">
      <Message Icon={Tv} title={t('watch.emptyTitle')} text={t('watch.emptyText')}>
        <Link to="/games" className="btn">
          {t('layout:nav.games')}
        </Link>
      </Message>
    </div>
  );
}

export default function LiveGamesPage(): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { data: live, isError, refetch } = usePolledCall(REFRESH, 'GET /live-games');

  return (
    <PageFrame title={t('layout:pages.live.title')}>
      <div className="grid grid-cols-1 gap-6">
        {isError && <LoadFailed text={t('watch.failed')} onRetry={refetch} />}
        {!live && !isError && <ListLoading />}
        {live && (live.length > 0 ? <GameCardList list={live} /> : <NobodyPlaying />)}
        <div className="card max-w-md p-5">
          <Form onSubmit={(field) => navigate(`/watch/${encodeURIComponent(findRoomCode(field('roomId')))}`)}>
            <Field
              name="roomId"
              label={t('room.code')}
              hint={t('watch.byCode')}
              dir="ltr"
              autoCapitalize="characters"
              autoComplete="off"
              className="font-sans uppercase"
            />
            <Submit isQuiet>{t('layout:nav.watch')}</Submit>
          </Form>
        </div>
      </div>
    </PageFrame>
  );
}
