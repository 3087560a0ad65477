import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findRoomCode } from '../../../protocol/codes';
import { SECOND } from '../../../protocol/constants';
import type { TournamentSummary } from '../../../protocol/http';
import { GamePicture } from '../../boards/GamePicture';
import { invitePage, tournamentPage } from '../../lib/code-pages';
import { describeFailure } from '../../lib/failure';
import { formatMoment } from '../../lib/format';
import { useLanguage } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { usePolledCall } from '../../lib/query';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { PageFrame } from '../../ui/PageFrame';
import { describe, titleOf } from './tournament-text';

const REFRESH = 15 * SECOND;

function ByCode(): ReactNode {
  const { t } = useTranslation('tournaments');
  const navigate = useNavigate();
  const [problem, setProblem] = useState('');

  async function open(field: (name: string) => string): Promise<void> {
    const id = findRoomCode(field('code'));
    if (!id) return setProblem(t('codeRequired'));
    try {
      const page = (await tournamentPage(id)) ?? (await invitePage(id));
      if (page) void navigate(page);
      else setProblem(t('problems.TOURNAMENT_NOT_FOUND'));
    } catch (error) {
      setProblem(describeFailure(t, error, t('failed')).join(' '));
    }
  }

  return (
    <div className="card p-5">
      <Form onSubmit={open}>
        <Field
          name="code"
          label={t('code')}
          error={problem}
          dir="ltr"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          className="text-center font-sans text-2xl font-bold tracking-widest uppercase"
        />
        <Submit>{t('find')}</Submit>
      </Form>
    </div>
  );
}

function List({ title, list }: { title: string; list: TournamentSummary[] }): ReactNode {
  const { t } = useTranslation('tournaments');
  const language = useLanguage();
  if (list.length === 0) return null;
  return (
    <section>
      <h2 className="mb-3 text-xl">{title}</h2>
      <ul className="grid grid-cols-1 gap-3">
        {list.map((tournament) => {
          const { id, gameType, status, startsAt } = tournament;
          return (
            <li key={id}>
              <Link to={`/tournaments/${id}`} className="choice py-3">
                <GamePicture gameType={gameType} className="aspect-square w-14 shrink-0" />
                <span className="grid min-w-0 grow grid-cols-1 justify-items-start">
                  <bdi className="max-w-full truncate font-bold">{titleOf(t, tournament)}</bdi>
                  <span className="text-sm text-muted">{describe(t, tournament)}</span>
                  <span className={`text-sm font-bold ${status === 'running' ? 'text-good' : 'text-muted'}`}>
                    {status === 'waiting' && startsAt
                      ? formatMoment(language, startsAt)
                      : t(`status.${status}`)}
                  </span>
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export default function TournamentsPage(): ReactNode {
  const { t } = useTranslation('tournaments');
  const { data, isError, refetch } = usePolledCall(REFRESH, 'GET /tournaments');
  const others = data?.listed.filter(({ id }) => !data.yours.some((own) => own.id === id)) ?? [];
  const create = (
    <Link to="/tournaments/new" className="btn">
      <Plus />
      {t('layout:pages.newTournament.title')}
    </Link>
  );
  return (
    <PageFrame isNarrow title={t('layout:nav.tournaments')} lead={t('lead')} action={create}>
      <div className="grid grid-cols-1 gap-7">
        <ByCode />
        {isError && <LoadFailed text={t('failed')} onRetry={refetch} />}
        {!data && !isError && <ListLoading rows={2} />}
        <List title={t('yours')} list={data?.yours ?? []} />
        <List title={t('listed')} list={others} />
        {data?.listed.length === 0 && <p className="text-center text-muted">{t('noneListed')}</p>}
      </div>
    </PageFrame>
  );
}
