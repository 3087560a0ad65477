import { Tv } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { games } from '../../../games';
import { findRoomCode } from '../../../protocol/codes';
import { SECOND } from '../../../protocol/constants';
import type { WatchedState } from '../../../protocol/room';
import { kitOf } from '../../boards';
import { GamePicture } from '../../boards/GamePicture';
import { refetchCall, useCall } from '../../lib/query';
import { playerName, ratingText } from '../../table/match-words';
import { playedOf } from '../../table/played';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';

const REFRESH = 10 * SECOND;

function LiveGame({ state }: { state: WatchedState }): ReactNode {
  const { t } = useTranslation('games');
  const { Piece } = kitOf(state.gameType);
  return (
    <li>
      <Link to={`/watch/${state.roomId}`} className="choice">
        <GamePicture
          gameType={state.gameType}
          position={playedOf(state).position}
          className="aspect-square w-20 shrink-0"
        />
        <span className="grid min-w-0 grow grid-cols-1 gap-1">
          <span className="text-sm text-muted">{t(`common:gameNames.${state.gameType}`)}</span>
          {games[state.gameType].colors.map((color) => (
            <span key={color} className="flex items-center gap-2">
              <Piece color={color} className="size-5 shrink-0" />
              <bdi className="truncate font-bold">{playerName(t, state, color)}</bdi>
              {state.ratings?.[color] && (
                <span className="font-sans text-sm text-muted">{ratingText(state.ratings[color])}</span>
              )}
            </span>
          ))}
        </span>
      </Link>
    </li>
  );
}

export default function LiveGamesPage(): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { data: live, isError, refetch } = useCall('GET /live-games');
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refetchCall('GET /live-games'), REFRESH);
    return () => clearInterval(timer);
  }, []);

  return (
    <PageFrame title={t('layout:pages.live.title')} lead={t('watch.lead')}>
      <div className="grid grid-cols-1 gap-6">
        {isError && <LoadFailed text={t('watch.failed')} onRetry={refetch} />}
        {!live && !isError && <ListLoading />}
        {live?.length === 0 && (
          <div className="card">
            <Message Icon={Tv} title={t('watch.emptyTitle')} text={t('watch.emptyText')}>
              <Link to="/games" className="btn">
                {t('layout:nav.games')}
              </Link>
            </Message>
          </div>
        )}
        {live && live.length > 0 && (
          <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
            {live.map((state) => (
              <LiveGame key={state.roomId} state={state} />
            ))}
          </ul>
        )}
        <div className="card max-w-md p-5">
          <Form
            onSubmit={(field) => void navigate(`/watch/${encodeURIComponent(findRoomCode(field('roomId')))}`)}
          >
            <Field
              name="roomId"
              label={t('room.code')}
              hint={t('watch.byCode')}
              dir="ltr"
              autoCapitalize="characters"
              autoComplete="off"
              className="font-sans uppercase"
            />
            <Submit>{t('layout:nav.watch')}</Submit>
          </Form>
        </div>
      </div>
    </PageFrame>
  );
}
