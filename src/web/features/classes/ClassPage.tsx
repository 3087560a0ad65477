import { BookOpen, Download, Gamepad2, UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import type { Card, PupilProgress } from '../../../protocol/http';
import { isApiError } from '../../lib/api';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { getCached, refetchCall, usePolledCall } from '../../lib/query';
import { Link, useLocation } from '../../lib/router';
import { BackArrow, ForwardArrow } from '../../ui/Arrows';
import { Avatar } from '../../ui/Avatar';
import { DownloadLink } from '../../ui/DownloadLink';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { AddPupils } from './AddPupils';
import { CardSheet } from './CardSheet';
import { Figures } from './Figures';
import { NewCards } from './NewCards';
import { OpenGames } from './OpenGames';
import { Pupil } from './Pupil';

const TOOL = 'btn btn-small text-sm';

function Pupils({ pupils }: { pupils: PupilProgress[] }): ReactNode {
  const { t } = useTranslation('classes');
  if (pupils.length === 0)
    return (
      <div className="card">
        <Message Icon={Users} title={t('empty.title')} text={t('empty.text')} />
      </div>
    );
  return (
    <ul className="card divide-y divide-line">
      {pupils.map((pupil) => (
        <li
          key={pupil.id}
          className="grid grid-cols-1 items-center gap-x-4 gap-y-1 p-3 sm:grid-cols-[minmax(0,1fr)_17rem]"
        >
          <Link to={`?pupil=${pupil.id}`} className="flex min-h-11 items-center gap-3 rounded-xl">
            <Avatar avatar={pupil.avatar} className="size-10 shrink-0" />
            <span className="min-w-0 grow">
              <bdi className="font-bold wrap-anywhere text-brand">{pupil.name}</bdi>
              {pupil.mistakes[0] && (
                <span className="block text-xs text-muted">{t(`mistakes.${pupil.mistakes[0].kind}`)}</span>
              )}
            </span>
            <ForwardArrow />
          </Link>
          <Figures pupil={pupil} />
        </li>
      ))}
    </ul>
  );
}

function Back({ to, name }: { to: string; name: string }): ReactNode {
  return (
    <Link to={to} className="link">
      <BackArrow />
      <bdi className="min-w-0 wrap-anywhere">{name}</bdi>
    </Link>
  );
}

export default function ClassPage(): ReactNode {
  const { t } = useTranslation('classes');
  const language = useLanguage();
  const id = useLocation().pathname.split('/')[2]!;
  const pupilId = new URLSearchParams(useLocation().search).get('pupil');
  const input = { params: { id } };
  const every = (getCached('GET /groups/:id/progress', input)?.isWorking ? 3 : 30) * SECOND;
  const { data, error, refetch } = usePolledCall(every, 'GET /groups/:id/progress', input);
  const [dialog, setDialog] = useState<'add' | 'games'>();
  const [cards, setCards] = useState<Card[]>();
  const close = (): void => setDialog(undefined);

  function show(made: Card[]): void {
    close();
    setCards(made);
    refetchCall('GET /groups/:id/progress');
  }

  if (cards)
    return <CardSheet cards={cards} className={data?.name ?? ''} onDone={() => setCards(undefined)} />;
  const isRefused = isApiError(error, 'GROUP_NOT_FOUND', 'FORBIDDEN', 'VALIDATION_FAILED');
  if (!data || isRefused)
    return (
      <PageFrame isNarrow title={t('layout:pages.class.title')}>
        {isRefused && <Message Icon={Users} title={t('notYours')} />}
        {!isRefused && (error ? <LoadFailed text={t('failed')} onRetry={refetch} /> : <ListLoading />)}
      </PageFrame>
    );

  const { name, pupils, openGames } = data;
  const pupil = pupils.find((each) => each.id === pupilId);
  if (pupil)
    return (
      <PageFrame
        isNarrow
        title={<bdi className="wrap-anywhere">{pupil.name}</bdi>}
        lead={<Back to={`/groups/${id}/class`} name={t('layout:pages.class.title')} />}
        action={<NewCards id={id} pupilIds={[pupil.id]} onMade={show} />}
      >
        <div key={pupil.id} className="grid grid-cols-1 gap-7">
          <Pupil id={id} pupil={pupil} />
        </div>
      </PageFrame>
    );

  const add = (
    <button type="button" className="btn btn-primary" onClick={() => setDialog('add')}>
      <UserPlus />
      {t('add.title')}
    </button>
  );
  return (
    <PageFrame
      isNarrow
      title={t('layout:pages.class.title')}
      lead={<Back to={`/groups/${id}`} name={name} />}
      action={add}
    >
      <div className="grid grid-cols-1 gap-5">
        <div className="flex flex-wrap gap-2 *:grow">
          <button type="button" className={TOOL} onClick={() => setDialog('games')}>
            <Gamepad2 />
            {t('games.title')}
          </button>
          {pupils.length > 0 && (
            <>
              <DownloadLink
                path={`/groups/${id}/progress.csv?lng=${language}`}
                fileName={`${name}.csv`}
                className={TOOL}
              >
                <Download />
                {t('download')}
              </DownloadLink>
              <NewCards isForAll id={id} pupilIds={pupils.map((each) => each.id)} onMade={show} />
            </>
          )}
          <Link to="/teachers" className={TOOL}>
            <BookOpen />
            {t('layout:pages.teachers.title')}
          </Link>
        </div>
        {error && <LoadFailed text={t('failed')} onRetry={refetch} />}
        {data.isWorking && <p className="text-sm text-muted">{t('reviewing')}</p>}
        <Pupils pupils={pupils} />
      </div>
      {dialog === 'add' && (
        <AddPupils id={id} present={pupils.map((each) => each.name)} onMade={show} onClose={close} />
      )}
      {dialog === 'games' && <OpenGames id={id} openGames={openGames} onClose={close} />}
    </PageFrame>
  );
}
